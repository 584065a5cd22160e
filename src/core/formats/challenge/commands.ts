import * as v from 'valibot';
import { defineCommand } from '../../command.ts';
import { reselect } from '../../draw/selection.ts';
import { LIMITS } from '../../limits.ts';
import { liftBans } from '../../play/bans.ts';
import { busyGuard } from '../../play/guards.ts';
import { logSlice } from '../../play/matchLog.ts';
import { modeSlice } from '../../play/mode.ts';
import { NO_RESULT, resultSlice } from '../../play/result.ts';
import { thisShow } from '../../play/run.ts';
import { insist, refuse } from '../../refusal.ts';
import { findRoster } from '../../roster/rosterCommands.ts';
import { challengeAtom, challengeSchema, challengeSlice, FIRST_STANDING, standingAtom } from './challenge.ts';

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
      resultSlice.of(draft).challenge = NO_RESULT;
    },
    { replaces: (command, get) => [get(challengeAtom)?.id, thisShow(command, get)] },
  ),
  defineCommand(
    'end-challenge',
    { challengeId: v.string() },
    ({ challengeId }, { draft }) => {
      const challenge = challengeSlice.of(draft);
      if (challenge.current?.id !== challengeId) return;
      challenge.current = null;
      liftBans(draft, ({ format }) => format === 'challenge');
    },
    { replaces: (_command, get) => [get(standingAtom).won, get(standingAtom).out] },
  ),
] as const;
