// A turn's time. Undo never touches it, so a turn that comes back has all its time again.
import { atom, type Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand } from '../../../command.ts';
import { shuffled } from '../../../draw/chance.ts';
import { OVERDUE_MS, type Chore } from '../../../play/chore.ts';
import { recapSlice } from '../../../play/recapSlice.ts';
import { isRunningAtom } from '../../../play/run.ts';
import { timeSchema } from '../../../schemas.ts';
import { defineSlice } from '../../../slice.ts';
import { isLobbyOpenAtom } from '../lobby.ts';
import { deletedGuard, draftSettingsAtom, openDraftAtom, POOL_REVEAL_MS } from './draft.ts';
import { allowedCardsOf } from './moves.ts';

export const timerSchema = v.object({ startsAt: timeSchema, endsAt: timeSchema });

export const turnTimerSlice = defineSlice({
  name: 'turnTimer',
  schema: v.object({ running: v.nullable(v.object({ turnKey: v.string(), ...timerSchema.entries })) }),
  initial: { running: null },
});

/** Names the turn that should be timed now. Its time runs only while it is on stream. */
const turnKeyAtom = atom((get) => {
  const [draft, { seconds }] = [get(openDraftAtom), get(draftSettingsAtom)];
  const isOn = get(isLobbyOpenAtom) && !get(recapSlice.atom).shown && !get(isRunningAtom) && !get(deletedGuard);
  return draft && seconds && isOn ? [draft.id, draft.moves.length, seconds].join() : undefined;
});

export const turnTimerAtom = atom((get): v.InferOutput<typeof timerSchema> | null => {
  const { running } = get(turnTimerSlice.atom);
  return running && running.turnKey === get(turnKeyAtom)
    ? { startsAt: running.startsAt, endsAt: running.endsAt }
    : null;
});

export const timeTurn = defineCommand('time-turn', {}, (_command, { get, draft, nowMs }) => {
  const [turnKey, { seconds }] = [get(turnKeyAtom), get(draftSettingsAtom)];
  const revealedAt = Math.min(nowMs, get(openDraftAtom)?.startedAt ?? 0) + POOL_REVEAL_MS;
  const startsAt = Math.max(nowMs, revealedAt);
  turnTimerSlice.of(draft).running = turnKey ? { turnKey, startsAt, endsAt: startsAt + (seconds ?? 0) * 1000 } : null;
});

/** A turn whose time has ended is taken by lot. */
export function turnChores(get: Getter, nowMs: number): Chore[] {
  const [draft, { running }] = [get(openDraftAtom), get(turnTimerSlice.atom)];
  // A backup's times are another clock's, and may lie far ahead.
  const isStale = running && (nowMs > running.endsAt + OVERDUE_MS || running.startsAt > nowMs + POOL_REVEAL_MS);
  if (isStale || running?.turnKey !== get(turnKeyAtom)) return [{ atMs: nowMs, plan: () => [{ type: 'time-turn' }] }];
  if (!draft || !running) return [];
  const turn = { type: 'take-turn', draftId: draft.id, turn: draft.moves.length, isByLot: true };
  return [
    {
      atMs: running.endsAt,
      plan: ({ random }) => shuffled(allowedCardsOf(draft), random, 1).map((card) => ({ ...turn, card })),
    },
  ];
}
