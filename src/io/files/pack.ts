import { base64urlnopad } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { LIMITS } from '../../core/limits.ts';

/** Text made small, and safe in a link or a database. */
export const pack = (text: string): string => base64urlnopad.encode(deflateSync(strToU8(text)));

/** Never unpacks more than a list may hold, whatever the input claims. */
export const unpack = (packed: string): string =>
  strFromU8(inflateSync(base64urlnopad.decode(packed), { out: new Uint8Array(LIMITS.listBytes) }));
