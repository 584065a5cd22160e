import { atom, type PrimitiveAtom } from 'jotai/vanilla';
import * as v from 'valibot';
import { openVersioned, sealVersioned } from './format.ts';

/** One piece of stored state: its atom, its storage key and its form as text. */
export interface Slice<T> {
  key: string;
  atom: PrimitiveAtom<T>;
  initial: T;
  /** Whether an OBS dock gets a copy. */
  isShared: boolean;
  /** Logged when the stored text cannot be read. Null falls back in silence. */
  readFailure: string | null;
  encode(value: T): string;
  decode(text: string): T;
  /** Moves the value's times onto another machine's clock. */
  retime?(value: T, byMs: number): T;
}

type Options<T> = Partial<Pick<Slice<T>, 'isShared' | 'readFailure' | 'retime' | 'encode' | 'decode'>>;

/** A slice stored as plain JSON, the form of the three keys that predate format versions. */
export function bareSlice<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  initial: NoInfer<T>,
  options: Options<NoInfer<T>> = {},
): Slice<T> {
  return {
    key,
    atom: atom(initial),
    initial,
    isShared: true,
    readFailure: `Error reading ${key}:`,
    encode: (value) => JSON.stringify(value),
    decode: (text) => v.parse(schema, JSON.parse(text)),
    ...options,
  };
}

/** A slice stored as `{version, value}`. */
export function versionedSlice<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  initial: NoInfer<T>,
  options: Options<NoInfer<T>> = {},
): Slice<T> {
  return bareSlice(key, schema, initial, {
    encode: sealVersioned,
    decode: (text) => openVersioned(schema, text),
    ...options,
  });
}
