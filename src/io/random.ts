import { v4 } from 'uuid';
import type { Randomness } from '../core/ports.ts';

export const cryptoRandom: Randomness = {
  uint32: () => new DataView(crypto.getRandomValues(new Uint8Array(4)).buffer).getUint32(0),
  uuid: () => v4(),
};
