import crc32 from 'crc-32';
import { isObject } from './tree.ts';

const SUM = /,"sum":(-?\d{1,10})\}$/;

/** An object as one line of JSON, which ends in the checksum of all before it. */
export function summedLine(value: object): string {
  const open = JSON.stringify(value).slice(0, -1);
  return `${open},"sum":${crc32.str(open)}}`;
}

/** What such a line holds, or undefined if it is not as it was written. */
export function readSummedLine(line: string): unknown {
  const [ending, sum] = SUM.exec(line.slice(-20)) ?? [];
  const open = line.slice(0, -(ending?.length ?? 0));
  return ending && crc32.str(open) === Number(sum) ? JSON.parse(`${open}}`) : undefined;
}

const withSortedKeys = (_key: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** The same number for equal values, in whatever order their keys stand. */
export const fingerprintOf = (value: unknown): number => crc32.str(JSON.stringify([value], withSortedKeys));
