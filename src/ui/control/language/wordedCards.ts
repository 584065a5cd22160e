import { atom } from 'jotai';
import { cardsAtom } from '../../../core/roster/kinds.ts';
import type { Catalog } from '../../../core/roster/library.ts';
import { wordedCard } from '../../../io/messages/kindWords.ts';
import { translatorAtom } from './pageLanguage.ts';

/** Every card by id, with the kinds in the page's language. */
export const wordedCardsAtom = atom((get): Catalog => {
  const [cards, translator] = [get(cardsAtom), get(translatorAtom)];
  return Object.assign(new Map([...cards].map(([id, card]) => [id, wordedCard(card, translator)])), {
    game: cards.game,
  });
});
