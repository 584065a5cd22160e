import { atom, type Getter } from 'jotai/vanilla';
import type { Character } from './character.ts';
import { finderFor, type Finder } from './finder/finder.ts';
import { nameMatcher } from './fold.ts';
import { catalogAtom, rosterAtom } from './library.ts';

export const finderAtom = atom((get) => finderFor(get(catalogAtom)));

/** The characters whose names contain the text or, only if there are none, the close matches. */
export function searchIn(
  characters: readonly Character[],
  text: string,
  finder: () => Finder,
): { found: readonly Character[]; isClose: boolean } {
  const found = characters.filter(nameMatcher(text));
  if (found.length > 0 || characters.length === 0) return { found, isClose: false };
  const ids = new Set(
    finder()
      .search(text)
      .map(({ id }) => id),
  );
  const close = characters.filter(({ id }) => ids.has(id));
  return { found: close, isClose: close.length > 0 };
}

/** Searches for what no name has, which works out all that later searches use. */
export const prepareSearch = (get: Getter): void =>
  void searchIn(get(rosterAtom), 'no such nam', () => get(finderAtom));
