import { atom } from 'jotai/vanilla';
import type { Card, CharacterClass, Color, Rarity } from '../roster/character.ts';
import { nameMatcher } from '../roster/fold.ts';

export interface Filters {
  search: string;
  colors: readonly Color[];
  classes: readonly CharacterClass[];
  rarities: readonly Rarity[];
}

export const NO_FILTERS: Filters = { search: '', colors: [], classes: [], rarities: [] };
export const filtersAtom = atom(NO_FILTERS);

export type View = 'all' | 'selected' | 'deselected';
export const viewAtom = atom<View>('all');

const allows = <T>(chosen: readonly T[], value: T): boolean => chosen.length === 0 || chosen.includes(value);

/** Chips combine as OR within a group; the groups and the search combine as AND. */
export function filterMatcher({ search, colors, classes, rarities }: Filters): (card: Card) => boolean {
  const matchesName = nameMatcher(search);
  return (card) =>
    allows(colors, card.color) && allows(classes, card.class) && allows(rarities, card.rarity) && matchesName(card);
}
