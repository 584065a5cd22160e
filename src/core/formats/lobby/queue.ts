import { atom, type Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand, fieldsOf } from '../../command.ts';
import { shuffled } from '../../draw/chance.ts';
import { LIMITS } from '../../limits.ts';
import type { PlanContext } from '../../play/action.ts';
import { EVENING_MS } from '../../play/bans.ts';
import { playerIn } from '../../play/match.ts';
import { logSlice, matchesAfter } from '../../play/matchLog.ts';
import {
  draftPlayer,
  enrolViewer,
  playerIdSchema,
  playerOfViewer,
  playersAtom,
  viewerSchema,
  type Player,
  type Viewer,
} from '../../play/players/player.ts';
import { insist, refuse, type Refusal } from '../../refusal.ts';
import { timeSchema } from '../../schemas.ts';
import { defineSlice, type State } from '../../slice.ts';
import { hasLeft, isLobbyOpenAtom, lineUpAtom, presentAtom } from './lobby.ts';

const settingsSchema = v.object({ isOpen: v.boolean(), order: v.picklist(['arrival', 'lot']) });

export const queueSlice = defineSlice({
  name: 'queue',
  schema: v.object({
    ...settingsSchema.entries,
    /** By the id of each `!join`, so that Undo can put one back whoever has joined since, the same viewer included. */
    waiting: v.record(v.string(), v.object({ playerId: playerIdSchema, joinedAt: timeSchema })),
  }),
  initial: { isOpen: true, order: 'arrival', waiting: {} },
  undo: 'exact',
});

export const JOIN_WORD = { name: 'join', isForEveryone: true } as const;

export const hasId =
  (id: string | undefined) =>
  (player: { id: string }): boolean =>
    player.id === id;

export function dropFromQueue(draft: State, playerIds: readonly string[]): void {
  const { waiting } = queueSlice.of(draft);
  for (const [key, { playerId }] of Object.entries(waiting)) if (playerIds.includes(playerId)) delete waiting[key];
}

/** Who is waiting for a seat, in the order of their arrival. Whatever Undo has put back, nobody is in two places. */
export const waitingAtom = atom((get): Player[] => {
  const joined = Object.values(get(queueSlice.atom).waiting)
    .sort((a, b) => a.joinedAt - b.joinedAt)
    .flatMap(({ playerId }) => get(playersAtom).get(playerId) ?? []);
  return [...new Set(joined)].filter((player) => !hasLeft(player) && !get(lineUpAtom).some(hasId(player.id)));
});

/** Makes the test for who has been in a match this evening. `at` is on the wall clock. */
export function hasPlayedBy(get: Getter, at: number): (player: Player) => boolean {
  const seats = matchesAfter(get(logSlice.atom), at - EVENING_MS).flatMap((match) => match.seats);
  const ids = new Set(seats.map((seat) => playerIn(seat, get(playersAtom))?.id));
  return ({ id }) => ids.has(id);
}

/** The queue in the order in which it gets seats: by arrival or by lot, and those who have not played first. */
export function nextInQueue(get: Getter, { at, random }: PlanContext): Player[] {
  const hasPlayed = hasPlayedBy(get, at);
  const waiting = get(queueSlice.atom).order === 'lot' ? shuffled(get(waitingAtom), random) : get(waitingAtom);
  return [...waiting.filter((player) => !hasPlayed(player)), ...waiting.filter(hasPlayed)];
}

/** The player that a viewer is, if they have a seat or are waiting for one. */
const placed = (get: Getter, viewer: Viewer): Player | undefined =>
  [...get(presentAtom), ...get(waitingAtom)].find(hasId(playerOfViewer(get, viewer)?.id));

/** Other bots use `!join` too, so it counts only while the lobby is on. */
export function joinRefusal(get: Getter, viewer: Viewer | undefined): Refusal | null {
  if (!get(queueSlice.atom).isOpen || !get(isLobbyOpenAtom)) return { code: 'queue-closed' };
  if (!viewer?.name) return { code: 'name-missing' };
  if (get(waitingAtom).length >= LIMITS.queueSize) return { code: 'queue-full', values: { most: LIMITS.queueSize } };
  const known = placed(get, viewer);
  // A seat that was typed under their name becomes theirs.
  return known?.identities.length ? { code: 'player-repeated', values: { name: known.name } } : null;
}

/** A seat that was typed is nobody's to leave until its viewer has turned up. */
export const leaverOf = (get: Getter, viewer: Viewer | undefined): Player | undefined => {
  const player = viewer && placed(get, viewer);
  return player?.identities.length ? player : undefined;
};

export const QUEUE_COMMANDS = [
  // What viewers do is theirs, and no step for the streamer's Undo.
  defineCommand(
    'join-queue',
    { viewer: viewerSchema },
    ({ viewer }, context) => {
      const { get, draft, id, nowMs } = context;
      insist(joinRefusal(get, viewer));
      const player = enrolViewer(context, viewer);
      if (get(presentAtom).some(hasId(player.id))) return;
      player.queued = { at: nowMs, hasLeft: false };
      // One whose seat is still there has it back.
      if (get(lineUpAtom).some(hasId(player.id))) return;
      const afterOthers = Object.values(get(queueSlice.atom).waiting).map(({ joinedAt }) => joinedAt + 1);
      queueSlice.of(draft).waiting[id] = { playerId: player.id, joinedAt: Math.max(nowMs, ...afterOthers) };
    },
    { undo: 'skips' },
  ),
  defineCommand(
    'leave-queue',
    { playerId: playerIdSchema },
    ({ playerId }, context) => {
      (draftPlayer(context, playerId) ?? refuse('not-in-queue')).queued = { at: context.nowMs, hasLeft: true };
      dropFromQueue(context.draft, [playerId]);
    },
    { undo: 'skips' },
  ),
  defineCommand(
    'drop-from-queue',
    { playerIds: v.array(playerIdSchema) },
    ({ playerIds }, { draft }) => dropFromQueue(draft, playerIds),
    { undo: 'play' },
  ),
  defineCommand(
    'set-queue',
    { settings: v.partial(settingsSchema) },
    ({ settings }, { draft }) => void Object.assign(queueSlice.of(draft), settings),
    { replaces: ({ settings }, get) => fieldsOf(get(queueSlice.atom), settings) },
  ),
] as const;
