import { dequal } from 'dequal/lite';
import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand } from '../command.ts';
import { cardIdsAtom, pinsAtom, resultSlice } from '../draw/result.ts';
import { reselect } from '../draw/selection.ts';
import { LIMITS } from '../limits.ts';
import { insist, refuse } from '../refusal.ts';
import { idSchema } from '../roster/character.ts';
import { findRoster } from '../roster/rosterCommands.ts';
import { timeSchema } from '../schemas.ts';
import { askerSchema } from './asker.ts';
import { endMatchBans } from './bans.ts';
import {
  activeChallengeAtom,
  challengeAtom,
  challengeSchema,
  challengeSlice,
  finishedAtom,
  FIRST_STANDING,
  inPlayAtom,
  livesLeftAtom,
  standingAtom,
} from './challenge.ts';
import { busyGuard, type Guard } from './guards.ts';
import { outcomeSchema, playedIn } from './match.ts';
import { addMatch, findMatch, logSlice } from './matchLog.ts';
import { modeSlice } from './mode.ts';
import { amendMatch, openMatchAtom, soloSeats } from './openMatch.ts';
import { thisShow } from './run.ts';

/** Whether the cards on screen are a match of the challenge that has yet to be marked won or lost. */
export const awaitsOutcomeAtom = atom((get): boolean => {
  if (!get(activeChallengeAtom) || get(livesLeftAtom) === 0) return false;
  const left = get(inPlayAtom).filter(({ id }) => !get(finishedAtom).has(id));
  if (!left.some(({ id }) => get(cardIdsAtom).includes(id))) return false;
  // With all that is left pinned there is nothing to draw, so the pins themselves are the match.
  return get(openMatchAtom) !== null || left.every(({ id }) => get(pinsAtom).includes(id));
});

export const outcomeGuard: Guard = atom((get) => {
  if (!get(activeChallengeAtom)) return { code: 'no-challenge' };
  return get(busyGuard) ?? (get(awaitsOutcomeAtom) ? null : { code: 'no-open-match' });
});

export const CHALLENGE_COMMANDS = [
  // Starts with everyone selected and no cards showing.
  defineCommand(
    'start-challenge',
    v.pick(challengeSchema, ['rosterId', 'members', 'rule', 'lives', 'seed']).entries,
    ({ type: _type, ...terms }, { get, draft, id }) => {
      const seed = terms.seed.trim();
      if (seed.length > LIMITS.seedLength) refuse('seed-too-long', { most: LIMITS.seedLength });
      insist(get(busyGuard));
      const roster = findRoster(get, terms.rosterId);
      const members = terms.members ?? roster.members;
      if (members.length === 0) refuse('roster-empty');
      const firstPage = get(logSlice.atom).lastPage;
      challengeSlice.of(draft).current = { ...terms, id, seed, firstPage, start: FIRST_STANDING };
      modeSlice.of(draft).current = 'challenge';
      reselect(draft, members);
      Object.assign(resultSlice.of(draft), resultSlice.initial);
    },
    { replaces: (command, get) => [get(challengeAtom)?.id, thisShow(command, get)] },
  ),

  defineCommand(
    'end-challenge',
    { challengeId: v.string() },
    ({ challengeId }, { draft }) => {
      const challenge = challengeSlice.of(draft);
      if (challenge.current?.id === challengeId) challenge.current = null;
    },
    { replaces: (_command, get) => [get(standingAtom).won, get(standingAtom).out] },
  ),

  // It names the cards that were showing. They are what was played, whatever pins have done since the draw.
  defineCommand(
    'mark-outcome',
    {
      outcome: outcomeSchema,
      matchId: v.nullable(v.string()),
      cards: v.array(idSchema),
      at: timeSchema,
      askedBy: askerSchema,
    },
    ({ outcome, matchId, cards, at, askedBy }, context) => {
      const { get, draft, id, nowMs } = context;
      const challengeId = (get(challengeAtom) ?? refuse('no-challenge')).id;
      const match = findMatch(get(logSlice.atom), matchId);
      const seats = soloSeats(get, cards, match?.seats[0]?.handicap);
      const verdict = { outcome, judgedAt: nowMs };
      endMatchBans(draft);
      if (match?.challengeId === challengeId && !match.outcome)
        return amendMatch(context, match.id, { ...verdict, ...(!dequal(playedIn(match), cards) && { seats }) });
      insist(get(outcomeGuard));
      if (matchId !== get(resultSlice.atom).matchId) refuse('result-changed');
      addMatch(logSlice.of(draft), { id, at, askedBy, seats, challengeId, ...verdict });
      resultSlice.of(draft).matchId = id;
    },
    { undo: 'play' },
  ),
] as const;
