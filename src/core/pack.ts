import { base64urlnopad } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** Text made small, and safe in a link or a database. */
export const pack = (text: string): string => base64urlnopad.encode(deflateSync(strToU8(text)));

/** Given `mostBytes`, it never unpacks more than that, whatever the input claims. */
export const unpack = (packed: string, mostBytes?: number): string =>
  strFromU8(inflateSync(base64urlnopad.decode(packed), mostBytes ? { out: new Uint8Array(mostBytes) } : {}));
