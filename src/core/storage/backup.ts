import { atom } from 'jotai/vanilla';
import { InputError } from '../limits.ts';
import { ensureLinkAtom } from '../stream/link.ts';
import { NewerFormatError } from './format.ts';
import { SLICES } from './slices.ts';

/** Each storage key with its stored text. */
export type StoredTexts = Record<string, string>;

export const storedTextsAtom = atom((get): StoredTexts =>
  Object.fromEntries(SLICES.map((slice) => [slice.key, slice.encode(get(slice.atom))])),
);

export function explainUnreadable(what: string, error: unknown): InputError {
  return new InputError(
    error instanceof NewerFormatError
      ? `This ${what} comes from a newer version of the randomizer. Update, then try again.`
      : `This ${what} is damaged or incomplete, so nothing was changed.`,
  );
}

/** Replaces everything, or nothing if any part cannot be read. */
export const restoreAtom = atom(null, (_get, set, texts: StoredTexts): void => {
  for (const slice of SLICES) {
    const text = texts[slice.key];
    try {
      set(slice.atom, text === undefined ? slice.initial : slice.decode(text));
    } catch (error) {
      throw explainUnreadable('backup', error);
    }
  }
  set(ensureLinkAtom);
});
