import type { Character } from './character.ts';
import { finderFor } from './finder/finder.ts';
import { guessOf } from './finder/guess.ts';
import { isAscii, nameMatcher } from './fold.ts';
import type { Catalog } from './library.ts';

const isName = (text: string): boolean => /\p{L}/u.test(text) && (text.length > 2 || !isAscii(text));

/** The only one of a few cards whose name has a text in it. */
export function cardContaining(cards: readonly Character[], text: string): Character | undefined {
  const [card, another] = isName(text) ? cards.filter(nameMatcher(text)) : [];
  return another ? undefined : card;
}

/** The one of a few cards that a text names, also by a nickname or with a typo. */
export function cardNamed(catalog: Catalog, cards: readonly Character[], text: string): Character | undefined {
  const among = (id: string | undefined): Character | undefined => cards.find((card) => card.id === id);
  const guessed = (): string | undefined =>
    guessOf(finderFor(catalog).find(text), ({ id }) => among(id) !== undefined).character?.id;
  return cardContaining(cards, text) ?? (isName(text) ? among(guessed()) : undefined);
}
