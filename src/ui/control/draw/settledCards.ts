import { atom } from 'jotai';
import type { Card } from '../../../core/roster/character.ts';
import { isRunningAtom, shownAtom } from '../../../core/table/stage.ts';

const NONE: Card[] = [];

/** The result, and nothing while a draw is still deciding it. */
export const settledCardsAtom = atom((get) => (get(isRunningAtom) ? NONE : get(shownAtom).map(({ card }) => card)));
