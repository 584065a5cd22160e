import type { Character } from '../roster/character.ts';

export type View = 'all' | 'selected' | 'deselected';

export const isInView = (view: View, isDeselected: boolean): boolean =>
  view === 'all' || isDeselected === (view === 'deselected');

/**
 * The view decides which cards the grid has; the filters only move the matches to the front. A held card keeps its
 * place although it has left the view.
 */
export function gridOf(
  roster: readonly Character[],
  view: View,
  deselectedIds: ReadonlySet<string>,
  matches: ReadonlySet<Character>,
  heldIds: readonly string[] = [],
): Character[] {
  const [first, rest]: [Character[], Character[]] = [[], []];
  for (const card of roster) {
    const isShown = view === 'all' || isInView(view, deselectedIds.has(card.id)) || heldIds.includes(card.id);
    if (isShown) (matches.has(card) ? first : rest).push(card);
  }
  return first.concat(rest);
}
