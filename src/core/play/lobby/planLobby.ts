import type { Getter } from 'jotai/vanilla';
import type * as v from 'valibot';
import { shuffled } from '../../draw/chance.ts';
import { drawLineUp } from '../../draw/lineUp/drawLineUp.ts';
import { findFault } from '../../draw/lineUp/findFault.ts';
import type { SeatRequest } from '../../draw/lineUp/prepare.ts';
import { optionsSlice } from '../../draw/options.ts';
import { planReels } from '../../draw/planReels.ts';
import { rulesSlice } from '../../draw/rules.ts';
import { LOBBY_CARDS, TEAMS, type Handicap, type Player } from '../../draw/seats.ts';
import type { Refusal } from '../../refusal.ts';
import { CLASSES, type Character } from '../../roster/character.ts';
import { catalogAtom, resolve, rostersAtom } from '../../roster/library.ts';
import { refusalOfFault } from '../guards.ts';
import { dealHandicap } from '../handicaps.ts';
import type { PlanContext } from '../planDraw.ts';
import { poolAtom, poolOf } from '../pool.ts';
import { lobbySlice, rosterKeyOf } from './lobby.ts';
import type { LobbyRun } from './lobbyRun.ts';
import type { drawLobby } from './matchCommands.ts';
import { playedIdsAtom } from './series.ts';

/** All the cards of a lobby spin through this many faces, which is few enough to paint each only once. */
const DECOYS = LOBBY_CARDS + 4;

/** A seat as a draw is to leave it. */
export interface PlannedSeat {
  player: Player;
  /** The id of each card that stays, and null for each that is drawn. */
  places: (string | null)[];
  /** The cards that it had, which it is not given again. */
  passed: string[];
  /** Left out, it is dealt by chance. */
  handicap?: Handicap | null;
  rerolls: number;
}

/** What one of the lobby's draws asks for, before the rules have had their say. */
export interface LobbyRequest extends Pick<LobbyRun, 'amends' | 'seatings'> {
  seats: PlannedSeat[];
}

export const ownRosterIdOf = (get: Getter, name: string): string | undefined =>
  get(lobbySlice.atom).rosterIds[rosterKeyOf(name)];

const without = (pool: Character[], ids: ReadonlySet<string>): Character[] =>
  ids.size > 0 ? pool.filter(({ id }) => !ids.has(id)) : pool;

function seatRequestsOf(get: Getter, seats: readonly PlannedSeat[]): SeatRequest[] | Refusal {
  const played = get(playedIdsAtom);
  const shared = without(get(poolAtom), played);
  const seatRequests: SeatRequest[] = [];
  for (const { player, places, passed } of seats) {
    const rosterId = ownRosterIdOf(get, player.name);
    const roster = get(rostersAtom).find(({ id }) => id === rosterId);
    if (rosterId && !roster) return { code: 'player-roster-gone', values: { name: player.name } };
    const pool = roster ? without(poolOf(get, roster), played) : shared;
    const options = without(pool, new Set(passed));
    seatRequests.push({
      team: player.team,
      places: places.map((id) => ({ options: id ? resolve(get(catalogAtom), [id]) : options, isKept: id !== null })),
    });
  }
  return seatRequests;
}

/** Why the rules refuse a request. */
export function refusalOfRules(get: Getter, { seats }: LobbyRequest): Refusal | null {
  const seatRequests = seatRequestsOf(get, seats);
  if ('code' in seatRequests) return seatRequests;
  const fault = findFault(seatRequests, get(rulesSlice.atom));
  if (!fault) return null;
  const teamSizes = TEAMS.map((team) => seats.filter(({ player }) => player.team === team).length);
  if ((fault.rule === 'mirrored' || fault.rule === 'equal-rarities') && teamSizes[0] !== teamSizes[1])
    return {
      code: 'teams-uneven',
      values: { rule: fault.rule, name: seats[fault.seat ?? -1]?.player.name ?? '' },
      remedy: 'edit-rules',
    };
  if (fault.rule === 'everyClass' && Math.min(...teamSizes) * (seats[0]?.places.length ?? 0) < CLASSES.length)
    return {
      code: 'team-lacks-cards',
      values: { team: teamSizes.indexOf(Math.min(...teamSizes)) },
      remedy: 'edit-rules',
    };
  const refusal = refusalOfFault(get, fault, seats[fault.seat ?? -1]?.player.name);
  const isPlayedOut = fault.rule === 'pool' || fault.rule === 'allDifferent';
  return isPlayedOut && get(playedIdsAtom).size > 0 ? { ...refusal, remedy: 'new-series' } : refusal;
}

function decoysOf(seatRequests: readonly SeatRequest[], { random }: PlanContext): string[] {
  const drawn = seatRequests.flatMap(({ places }) =>
    places.flatMap(({ options, isKept }) => (isKept ? [] : [options])),
  );
  const ids = new Set([...new Set(drawn)].flat().map(({ id }: Character) => id));
  return shuffled([...ids], random).slice(0, DECOYS);
}

/** Decides the whole run at once. */
export function planLobby(
  get: Getter,
  request: LobbyRequest,
  context: PlanContext,
): v.InferOutput<typeof drawLobby.schema> | Refusal {
  const { at, askedBy, random } = context;
  const seatRequests = seatRequestsOf(get, request.seats);
  if ('code' in seatRequests) return seatRequests;
  const lineUp = drawLineUp(seatRequests, get(rulesSlice.atom), random);
  if (!lineUp) return refusalOfRules(get, request) ?? { code: 'rules-too-tight', remedy: 'edit-rules' };

  const seats = request.seats.map(({ player: { name, team }, places, handicap, rerolls }, seat) => ({
    player: { name, team },
    cards: resolve(get(catalogAtom), lineUp[seat] ?? []).map((card) => ({ id: card.id, name: card.name })),
    ...(handicap === undefined ? dealHandicap(get, places.length, random) : handicap && { handicap }),
    ...(rerolls > 0 && { rerolls }),
  }));
  const rolled = request.seats.flatMap(({ places }) => places).flatMap((id, place) => (id === null ? place : []));
  // Decoys end on nothing in particular, so that they betray no winner.
  const reels = planReels(decoysOf(seatRequests, context), Array<string>(rolled.length).fill(''), random);
  const isFaceDown = get(optionsSlice.atom).suspense;
  return { type: 'draw-lobby', run: { ...request, at, askedBy, seats, rolled }, reels, isFaceDown };
}
