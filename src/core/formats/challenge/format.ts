import { atom } from 'jotai/vanilla';
import { BY_HAND, selectionSlice } from '../../draw/selection.ts';
import { endMatchBans } from '../../play/bans.ts';
import type { Guard } from '../../play/guards.ts';
import type { Terms } from '../../play/match.ts';
import { createPool } from '../../play/pool.ts';
import { hasOpenMatch, RESULTS } from '../../play/result.ts';
import type { Format } from '../format.ts';
import { withHand } from '../solo/hand.ts';
import {
  activeChallengeAtom,
  challengeAtom,
  finishedAtom,
  inPlayAtom,
  livesLeftAtom,
  standingAtom,
} from './challenge.ts';
import { seededOrder } from './seededOrder.ts';

const termsAtom = atom((get): Terms => {
  const challenge = get(challengeAtom);
  return { format: 'challenge', ...(challenge && { challengeId: challenge.id }) };
});

/** It is an outcome that takes a character out of this pool, so what Solo's draws have taken does not count. */
const deselectedIdsAtom = atom(
  (get) =>
    new Set(Object.entries(get(selectionSlice.atom).deselected).flatMap(([id, by]) => (by === BY_HAND ? id : []))),
);

const outcomeGuard: Guard = atom((get) => {
  if (!get(activeChallengeAtom)) return { code: 'no-challenge' };
  const [cardIds, pins] = [get(RESULTS.challenge.cardIds), get(RESULTS.challenge.pins)];
  const left = get(livesLeftAtom) === 0 ? [] : get(inPlayAtom).filter(({ id }) => !get(finishedAtom).has(id));
  // With all that is left pinned there is nothing to draw, so the pins themselves are the match.
  const isMatch = hasOpenMatch(get, 'challenge', get(termsAtom)) || left.every(({ id }) => pins.includes(id));
  return isMatch && left.some(({ id }) => cardIds.includes(id)) ? null : { code: 'no-open-match' };
});

/** A win with every character of a roster. Its standing follows from the log, so an outcome has little left to do. */
export const CHALLENGE: Format = {
  ...withHand({
    name: 'challenge',
    terms: termsAtom,
    pool: createPool({ inPlay: inPlayAtom, deselectedIds: deselectedIdsAtom, bars: finishedAtom }),
    outcomeGuard,
    endGuard: atom((get) => (get(livesLeftAtom) === 0 ? { code: 'no-lives-left', remedy: 'end-challenge' } : null)),
    deselects: false,
    orderOf(get, passed) {
      const seed = get(challengeAtom)?.seed;
      return seed ? seededOrder(seed, get(standingAtom), passed) : undefined;
    },
  }),
  isOpen: atom((get) => get(activeChallengeAtom) !== null),
  needsOutcomes: true,
  judged: ({ draft }) => endMatchBans(draft, 'challenge'),
  verdictOf(get, { outcome }) {
    const total = get(challengeAtom)?.lives;
    // A loss that leaves no life lost has restarted the run, and so was the last.
    const { streak, livesLost = outcome === 'lost' ? total : 0 } = get(standingAtom);
    return { streak, ...(total && { lives: { left: total - (livesLost ?? 0), total } }) };
  },
};
