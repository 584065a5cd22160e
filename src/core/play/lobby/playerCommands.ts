import * as v from 'valibot';
import { defineCommand, fieldsOf } from '../../command.ts';
import { playerSchema, type Team } from '../../draw/seats.ts';
import { insist, refuse } from '../../refusal.ts';
import { findRoster } from '../../roster/rosterCommands.ts';
import { lobbySettingsSchema, lobbySlice, playersAtom, rosterKeyOf, type Entrant } from './lobby.ts';
import { cleanPlayerName, refusalOfNames, isSameName } from './playerName.ts';

type Unseated = Omit<Entrant, 'team'> & { team?: Team };

/** Newcomers fill the first team to half of the players, and then the second. Teams are never left two apart. */
export function inTeams(players: readonly Unseated[]): Entrant[] {
  const half = Math.ceil(players.length / 2);
  const room = [half, half];
  const placed = players.map(({ team }) => (team !== undefined && (room[team] as number)-- > 0 ? team : undefined));
  return players.map((player, place) => ({ ...player, team: placed[place] ?? ((room[0] as number)-- > 0 ? 0 : 1) }));
}

export const PLAYER_COMMANDS = [
  // With an `order`, its first half is the first team. Players whom it does not know come after it.
  defineCommand(
    'change-players',
    { add: v.array(v.string()), remove: v.array(v.string()), order: v.optional(v.array(v.string())) },
    ({ add, remove, order }, { get, draft }) => {
      const stayed = get(playersAtom).filter((player) => !remove.some((name) => isSameName(name, player.name)));
      const added = add.map(cleanPlayerName).flatMap((name) => (name ? { name } : []));
      const players: Unseated[] = [...stayed, ...added];
      insist(refusalOfNames(players.map(({ name }) => name)));
      const rankOf = ({ name }: Unseated): number => [...(order ?? []), name].findIndex((own) => isSameName(own, name));
      const listed = order && players.map(({ team: _team, ...player }) => player).sort((a, b) => rankOf(a) - rankOf(b));
      lobbySlice.of(draft).players = inTeams(listed ?? players);
    },
    { undo: 'play' },
  ),

  defineCommand(
    'set-teams',
    { players: v.array(playerSchema) },
    ({ players }, { draft }) => {
      for (const player of lobbySlice.of(draft).players)
        player.team = players.find(({ name }) => isSameName(name, player.name))?.team ?? player.team;
    },
    {
      undo: 'play',
      replaces: ({ players }, get) =>
        players.map(({ name }) => get(playersAtom).find((own) => isSameName(own.name, name))?.team),
    },
  ),

  defineCommand(
    'set-player-roster',
    { name: v.string(), rosterId: v.nullable(v.string()) },
    (command, context) => {
      const { name, rosterId } = command;
      const { rosterIds } = lobbySlice.of(context.draft);
      if (!context.get(playersAtom).some((player) => isSameName(player.name, name))) refuse('player-unknown', { name });
      if (rosterId === null) delete rosterIds[rosterKeyOf(name)];
      else rosterIds[rosterKeyOf(name)] = findRoster(context.get, rosterId).id;
    },
    { replaces: ({ name }, get) => get(lobbySlice.atom).rosterIds[rosterKeyOf(name)] },
  ),

  defineCommand(
    'set-lobby',
    { settings: v.partial(lobbySettingsSchema) },
    ({ settings }, { draft }) => {
      Object.assign(lobbySlice.of(draft).settings, settings);
    },
    { replaces: ({ settings }, get) => fieldsOf(get(lobbySlice.atom).settings, settings) },
  ),
] as const;
