import type { Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand, type Context } from '../../command.ts';
import { busyGuard } from '../../play/guards.ts';
import { draftPlayer, playerIdSchema, playerNamed, playersAtom, type Player } from '../../play/players/player.ts';
import { cleanPlayerName, refusalOfNames } from '../../play/players/playerName.ts';
import { RESULTS, resultSlice } from '../../play/result.ts';
import { insist, refuse, type Refusal } from '../../refusal.ts';
import { findRoster } from '../../roster/rosterCommands.ts';
import { companyAtom, lobbyRunAtom } from './company.ts';
import { drawnSeatsAtom, lockedIdsAtom } from './lobby.ts';
import { hasId } from './queue.ts';

const toEdit = (context: Context, id: string): Player =>
  draftPlayer(context, context.get(playersAtom).get(id)?.id) ?? refuse('player-unknown', { name: id.slice(1) });

export const aboutPlayer = (get: Getter, code: Refusal['code'], id = ''): Refusal => ({
  code,
  values: { name: get(playersAtom).get(id)?.name ?? '' },
});

/** Two players cannot be one if both are here, or if chat knows each of them. */
export function couldBeSame(get: Getter, player: Player, other: Player): boolean {
  const here = [...get(companyAtom).players, ...get(drawnSeatsAtom).map((seat) => seat.player)];
  const isDrawn = get(lobbyRunAtom)?.seats.some((seat) => seat.player?.id === other.id);
  return !isDrawn && !here.some(hasId(other.id)) && [player, other].some(({ identities }) => identities.length === 0);
}

export const lockRefusal = (get: Getter, playerId: string | undefined): Refusal | null =>
  get(busyGuard) ??
  (get(drawnSeatsAtom).some(({ player }) => player.id === playerId)
    ? null
    : aboutPlayer(get, 'player-not-drawn', playerId));

export const PLAYER_COMMANDS = [
  // The name of a player from another evening makes the two one, with the wins of both.
  defineCommand(
    'rename-player',
    { playerId: playerIdSchema, name: v.string() },
    ({ playerId, name: typed }, context) => {
      const name = cleanPlayerName(typed) || refuse('name-missing');
      insist(refusalOfNames([name]));
      const [player, other] = [toEdit(context, playerId), playerNamed(context.get, name)];
      if (other && other.id !== player.id) {
        const whole = context.get(playersAtom).get(playerId) ?? player;
        if (!couldBeSame(context.get, whole, other)) refuse('player-repeated', { name });
        toEdit(context, other.id).mergedInto = player.id;
        if (other.rosterId) player.rosterId ??= other.rosterId;
      }
      player.name = name;
    },
    { replaces: ({ playerId }, get) => get(playersAtom).get(playerId)?.name },
  ),
  defineCommand(
    'set-player-roster',
    { playerId: playerIdSchema, rosterId: v.nullable(v.string()) },
    ({ playerId, rosterId }, context) => {
      const player = toEdit(context, playerId);
      if (rosterId === null) delete player.rosterId;
      else player.rosterId = findRoster(context.get, rosterId).id;
    },
    { replaces: ({ playerId }, get) => get(playersAtom).get(playerId)?.rosterId },
  ),
  defineCommand(
    'set-lock',
    { playerId: playerIdSchema, isLocked: v.boolean() },
    ({ playerId, isLocked }, { get, draft }) => {
      insist(lockRefusal(get, playerId));
      const others = get(lockedIdsAtom).filter((id) => id !== playerId);
      resultSlice.of(draft).lobby.held = isLocked ? [...others, playerId] : others;
    },
    { undo: 'play', replaces: (_command, get) => get(RESULTS.lobby.result).matchId },
  ),
] as const;
