import { atom, type Getter } from 'jotai/vanilla';
import { InputError, LIMITS } from '../limits.ts';
import { portsAtom } from '../ports.ts';
import { currentRosterAtom } from '../roster/library.ts';
import { busyBlockerAtom, type Blocker } from '../table/guards.ts';
import { EMPTY_TABLE, shownIds, tableAtom } from '../table/stage.ts';
import { commitAtom } from '../undo/undo.ts';
import { activeChallengeAtom, finishedAtom, type Challenge, type LossRule } from './challenge.ts';
import { amendEntry, historySlice } from './history.ts';

const FRESH_ATTEMPT = { won: [], out: [], losses: {}, streak: 0 };

/** Starts over the current roster, with everyone selected and the table empty. */
export const startChallengeAtom = atom(null, (get, set, rule: LossRule, typedSeed: string): Blocker | null => {
  const seed = typedSeed.trim();
  if (seed.length > LIMITS.seedLength) throw new InputError(`A seed can have at most ${LIMITS.seedLength} characters.`);
  const roster = get(currentRosterAtom);
  const blocker = get(busyBlockerAtom) ?? (roster.members.length === 0 ? { reason: 'This roster is empty.' } : null);
  if (blocker) return blocker;
  const challenge = {
    ...FRESH_ATTEMPT,
    rosterId: roster.id,
    rule,
    seed,
    attempt: 1,
    judgedDrawId: null,
    judgedAt: 0,
  };
  set(commitAtom, { label: 'challenge start', challenge, reselect: roster.members, table: EMPTY_TABLE });
  return null;
});

export const endChallengeAtom = atom(null, (_get, set): void => {
  set(commitAtom, { label: 'challenge end', challenge: null });
});

function playedIds(get: Getter): string[] {
  const { members } = get(currentRosterAtom);
  return shownIds(get(tableAtom)).filter((id) => members.includes(id) && !get(finishedAtom).has(id));
}

export const outcomeBlockerAtom = atom((get): Blocker | null => {
  const challenge = get(activeChallengeAtom);
  if (!challenge) return { reason: 'No challenge is running on this roster.' };
  const { drawId } = get(tableAtom);
  const isOpen = drawId !== null && drawId !== challenge.judgedDrawId && playedIds(get).length > 0;
  return get(busyBlockerAtom) ?? (isOpen ? null : { reason: 'No draw is waiting for an outcome.' });
});

function afterLoss(challenge: Challenge, played: readonly string[]): Partial<Challenge> {
  if (challenge.rule === 'restart') return { ...FRESH_ATTEMPT, attempt: challenge.attempt + 1 };
  if (challenge.rule === 'eliminate') return { streak: 0, out: [...challenge.out, ...played] };
  const losses = Object.fromEntries(played.map((id) => [id, (challenge.losses[id] ?? 0) + 1]));
  return { streak: 0, losses: { ...challenge.losses, ...losses } };
}

/** Marks the cards on the table, once for each draw. */
export const markOutcomeAtom = atom(null, (get, set, outcome: 'won' | 'lost'): Blocker | null => {
  const blocker = get(outcomeBlockerAtom);
  const challenge = get(activeChallengeAtom);
  if (blocker || !challenge) return blocker;
  const played = playedIds(get);
  const { drawId } = get(tableAtom);
  const progress =
    outcome === 'won'
      ? { streak: challenge.streak + 1, won: [...challenge.won, ...played] }
      : afterLoss(challenge, played);
  set(commitAtom, {
    label: outcome === 'won' ? 'win' : 'loss',
    challenge: { ...challenge, ...progress, judgedDrawId: drawId, judgedAt: get(portsAtom).clock.now() },
    ...amendEntry(get(historySlice.atom), drawId, { outcome }),
  });
  return null;
});
