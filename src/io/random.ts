import { v4 } from 'uuid';
import type { Randomness } from '../core/ports.ts';

/** A lobby's draw can take thousands of numbers, and each call for them costs far more than the numbers do. */
const batch = new Uint32Array(1024);
let unused = 0;

export const cryptoRandom: Randomness = {
  uint32() {
    if (unused === 0) unused = crypto.getRandomValues(batch).length;
    return batch[--unused] as number;
  },
  uuid: () => v4(),
};
