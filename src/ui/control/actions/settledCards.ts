import { atom } from 'jotai';
import { cardsAtStep } from '../../../core/draw/show.ts';
import { LAST_STEP } from '../../../core/draw/timeline.ts';
import { isRunningAtom, showAtom } from '../../../core/play/run.ts';
import type { Card } from '../../../core/roster/character.ts';
import { wordedCard } from '../../../io/messages/kindWords.ts';
import { translatorAtom } from '../language/pageLanguage.ts';

const NONE: Card[] = [];

/** The result, and nothing while a draw is still deciding it. */
export const settledCardsAtom = atom((get) =>
  get(isRunningAtom)
    ? NONE
    : cardsAtStep(get(showAtom), LAST_STEP).map(({ card }) => wordedCard(card, get(translatorAtom))),
);
