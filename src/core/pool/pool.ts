import { atom } from 'jotai/vanilla';
import type { Character } from '../roster/character.ts';
import { rosterAtom } from '../roster/library.ts';
import { finishedAtom } from '../stream/challenge.ts';
import { deselectedNamesAtom } from './choices.ts';
import { filterMatcher, filtersAtom, viewAtom } from './filters.ts';

/** The roster's characters that search and chips let through. */
export const matchesAtom = atom(
  (get): ReadonlySet<Character> => new Set(get(rosterAtom).filter(filterMatcher(get(filtersAtom)))),
);

export const selectedAtom = atom((get): Character[] => {
  const deselected = get(deselectedNamesAtom);
  const finished = get(finishedAtom);
  return get(rosterAtom).filter(({ id, name }) => !deselected.has(name) && !finished.has(id));
});

/** The characters that can be drawn. */
export const poolAtom = atom((get): Character[] => {
  const matches = get(matchesAtom);
  return get(selectedAtom).filter((character) => matches.has(character));
});

export const badgeAtom = atom((get): string => {
  const active = get(poolAtom).length;
  const total = get(rosterAtom).length;
  return `Active characters: ${active}/${total} (${total === 0 ? 0 : Math.round((active / total) * 100)}%)`;
});

/** The view decides which cards the grid has; the filters only move the matches to the front. */
export const gridAtom = atom((get): Character[] => {
  const view = get(viewAtom);
  const deselected = get(deselectedNamesAtom);
  const matches = get(matchesAtom);
  const cards = get(rosterAtom).filter(
    ({ name }) => view === 'all' || deselected.has(name) === (view === 'deselected'),
  );
  return [...cards.filter((card) => matches.has(card)), ...cards.filter((card) => !matches.has(card))];
});

/** Each pool member's chance in a single draw, or null while all chances are equal. */
export const oddsAtom = atom((get): ReadonlyMap<string, number> | null => {
  const pool = get(poolAtom);
  if (pool.every(({ weight }) => weight === pool[0]?.weight)) return null;
  const total = pool.reduce((sum, { weight }) => sum + weight, 0);
  return new Map(pool.map(({ id, weight }) => [id, weight / total]));
});
