// A command that a page of release 2 has left pending, as today's. A removal from the queue named no player, and so is
// refused with a notice.
import * as v from 'valibot';
import { teamSchema } from '../../draw/seats.ts';
import { idForName } from '../../play/players/player.ts';
import type { Tree } from '../../tree.ts';
import { convert, convertEach, namedSchema, runOf } from './values.ts';

const idOf = (name: unknown): unknown => convert(v.string(), name, idForName);

const seatingSchema = v.looseObject({ name: v.string(), replaces: v.optional(v.string()) });

const CHANGES: Record<string, (old: Tree, at: number) => Tree> = {
  draw: ({ run }) => ({ run: runOf(run) }),
  'draw-lobby': ({ run }) => ({ type: 'draw', run: runOf(run) }),
  'mark-outcome': () => ({ format: 'challenge' }),
  'mark-winner': ({ team }, at) => ({
    type: 'mark-outcome',
    format: 'lobby',
    outcome: convert(teamSchema, team, (winner) => (winner === 0 ? 'won' : 'lost')),
    at,
    askedBy: { via: 'page' },
  }),
  'change-players': ({ remove, order }) => ({ remove: convertEach(v.string(), remove, idOf), splits: Boolean(order) }),
  'set-teams': ({ players }) => ({
    places: convertEach(namedSchema, players, ({ name, team }) => ({ playerId: idOf(name), team })),
  }),
  'set-player-roster': ({ name }) => ({ playerId: idOf(name) }),
  'set-lock': ({ name }) => ({ playerId: idOf(name) }),
  'seat-viewers': ({ seatings }) => ({
    seatings: convertEach(seatingSchema, seatings, ({ name, replaces }) => ({
      playerId: idOf(name),
      replaces: idOf(replaces),
    })),
  }),
};

/** What it saw was a fingerprint of values that have changed their shape, and so is left out. */
export const upgradeCommand = ({ seen: _seen, ...old }: Tree & { type: string }, at: number): Tree => ({
  ...old,
  ...(Object.hasOwn(CHANGES, old.type) && CHANGES[old.type]?.(old, at)),
});
