import { atom, type Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand, fieldsOf, type Context } from '../../command.ts';
import { LIMITS } from '../../limits.ts';
import { insist, refuse, type Refusal } from '../../refusal.ts';
import { nameSchema } from '../../roster/character.ts';
import { timeSchema } from '../../schemas.ts';
import { defineSlice, type State } from '../../slice.ts';
import { modeAtom } from '../mode.ts';
import { lobbySlice, playersAtom } from './lobby.ts';
import { inTeams } from './playerCommands.ts';
import { refusalOfNames, isSameName, viewerNameOf } from './playerName.ts';

const viewerSchema = v.object({ viewerId: v.string(), name: nameSchema });
export type Viewer = v.InferOutput<typeof viewerSchema>;

const settingsSchema = v.object({ isOpen: v.boolean(), order: v.picklist(['arrival', 'lot']) });

export const queueSlice = defineSlice({
  name: 'queue',
  schema: v.object({
    ...settingsSchema.entries,
    /** By the id of each `!join`, so that Undo can put one back whoever has joined since, the same viewer included. */
    waiting: v.record(v.string(), v.object({ ...viewerSchema.entries, joinedAt: timeSchema })),
    /** Seated viewers who have typed `!leave`. Their seats stay until they are filled, so no step of Undo's is outdated. */
    leftIds: v.array(v.string()),
  }),
  initial: { isOpen: true, order: 'arrival', waiting: {}, leftIds: [] },
  undo: 'exact',
});

function dropViewers(draft: State, viewerIds: readonly (string | undefined)[]): void {
  const { waiting } = queueSlice.of(draft);
  for (const [key, { viewerId }] of Object.entries(waiting)) if (viewerIds.includes(viewerId)) delete waiting[key];
}

const isAmong = (others: readonly { name: string; viewerId?: string | undefined }[], viewer: Viewer): boolean =>
  others.some(({ name, viewerId }) => viewerId === viewer.viewerId || isSameName(name, viewer.name));

/** The players who have left, and whom the next draw leaves out. */
export const leftAtom = atom((get) =>
  get(playersAtom).filter(({ viewerId }) => viewerId && get(queueSlice.atom).leftIds.includes(viewerId)),
);

export const presentAtom = atom((get) => get(playersAtom).filter((player) => !get(leftAtom).includes(player)));

/** Who is waiting for a seat, in the order of their arrival. */
export const waitingAtom = atom((get): Viewer[] =>
  Object.values(get(queueSlice.atom).waiting)
    .filter((viewer) => !isAmong(get(playersAtom), viewer) && !get(queueSlice.atom).leftIds.includes(viewer.viewerId))
    .sort((a, b) => a.joinedAt - b.joinedAt)
    .filter(({ viewerId }, place, all) => all.findIndex((other) => other.viewerId === viewerId) === place)
    .map(({ viewerId, name }) => ({ viewerId, name })),
);

/** Other bots use `!join` too, so it counts only while the lobby is on. */
export function joinRefusal(get: Getter, viewer: Viewer): Refusal | null {
  const { isOpen } = get(queueSlice.atom);
  const others = get(waitingAtom);
  if (!isOpen || get(modeAtom) !== 'lobby') return { code: 'queue-closed' };
  if (!viewer.name) return { code: 'name-missing' };
  if (others.length >= LIMITS.queueSize) return { code: 'queue-full', values: { most: LIMITS.queueSize } };
  const isKnown = isAmong([...get(presentAtom), ...others], viewer);
  return isKnown ? { code: 'player-repeated', values: { name: viewer.name } } : null;
}

export const hasJoined = (get: Getter, id: string): boolean =>
  [...get(waitingAtom), ...get(presentAtom)].some(({ viewerId }) => viewerId === id);

/** A viewer who takes a free seat, or that of the player whom they `replace`. */
export const seatingSchema = v.object({ ...viewerSchema.entries, replaces: v.optional(v.string()) });
export type Seating = v.InferOutput<typeof seatingSchema>;

/** Those who have left the queue meanwhile are passed over. */
export function seatViewers({ get, draft }: Context, seatings: readonly Seating[]): Refusal | null {
  const due = seatings.filter(({ viewerId }) => get(waitingAtom).some((viewer) => viewer.viewerId === viewerId));
  const swapped = get(playersAtom).map((player) => {
    const viewer = due.find(({ replaces }) => replaces === player.name);
    return viewer ? { name: viewer.name, viewerId: viewer.viewerId, team: player.team } : player;
  });
  const added = due.filter(({ replaces }) => replaces === undefined);
  const players = added.length > 0 ? inTeams([...swapped, ...added]) : swapped;
  const fault = refusalOfNames(players.map(({ name }) => name));
  if (fault || due.length === 0) return fault ?? { code: 'queue-empty' };
  lobbySlice.of(draft).players = players;
  dropViewers(
    draft,
    players.map(({ viewerId }) => viewerId),
  );
  return null;
}

export const QUEUE_COMMANDS = [
  // What viewers do is theirs, and no step for the streamer's Undo.
  defineCommand(
    'join-queue',
    { viewerId: v.string(), name: v.string() },
    ({ viewerId, name }, { get, draft, id, nowMs }) => {
      const viewer = { viewerId, name: viewerNameOf(name) };
      insist(joinRefusal(get, viewer));
      const { leftIds } = get(queueSlice.atom);
      if (leftIds.includes(viewerId)) queueSlice.of(draft).leftIds = leftIds.filter((own) => own !== viewerId);
      // One whose seat is still there has it back.
      if (get(leftAtom).some((player) => player.viewerId === viewerId)) return;
      const afterOthers = Object.values(get(queueSlice.atom).waiting).map(({ joinedAt }) => joinedAt + 1);
      queueSlice.of(draft).waiting[id] = { ...viewer, joinedAt: Math.max(nowMs, ...afterOthers) };
    },
    { undo: 'skips' },
  ),

  defineCommand(
    'leave-queue',
    { viewerId: v.string() },
    ({ viewerId }, { get, draft }) => {
      dropViewers(draft, [viewerId]);
      if (get(playersAtom).some((player) => player.viewerId === viewerId))
        queueSlice.of(draft).leftIds = [viewerId, ...get(leftAtom).flatMap((player) => player.viewerId ?? [])];
    },
    { undo: 'skips' },
  ),

  defineCommand(
    'drop-from-queue',
    { viewerIds: v.array(v.string()) },
    ({ viewerIds }, { draft }) => {
      dropViewers(draft, viewerIds);
    },
    { undo: 'play' },
  ),

  defineCommand(
    'set-queue',
    { settings: v.partial(settingsSchema) },
    ({ settings }, { draft }) => {
      Object.assign(queueSlice.of(draft), settings);
    },
    { replaces: ({ settings }, get) => fieldsOf(get(queueSlice.atom), settings) },
  ),

  defineCommand(
    'seat-viewers',
    { seatings: v.array(seatingSchema) },
    ({ seatings }, context) => {
      if (seatings.length === 0) refuse('queue-empty');
      insist(seatViewers(context, seatings));
    },
    { undo: 'play' },
  ),
] as const;
