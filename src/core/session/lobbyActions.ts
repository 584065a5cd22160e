import { atom, type Getter } from 'jotai/vanilla';
import { below, shuffled } from '../draw/chance.ts';
import { LOBBY_SIZE, type Team } from '../draw/seats.ts';
import { busyGuard, type Guard } from '../play/guards.ts';
import { lobbySlice, playersAtom } from '../play/lobby/lobby.ts';
import { openLobbyGuard } from '../play/lobby/matchCommands.ts';
import { nextViewers } from '../play/lobby/nextViewers.ts';
import { planLobby, refusalOfRules, type LobbyRequest } from '../play/lobby/planLobby.ts';
import { leftAtom, presentAtom, waitingAtom } from '../play/lobby/queue.ts';
import { requestForMatch, requestForReroll, requestForSwap } from '../play/lobby/requests.ts';
import type { Refusal } from '../refusal.ts';
import { sending, type Action } from './actions.ts';

/** A page has two dozen reroll buttons, so only the whole draw's guard asks the rules. A reroll's plan does. */
function drawing(requestOf: (get: Getter) => LobbyRequest | Refusal, check?: typeof refusalOfRules): Action {
  return {
    guard: atom((get) => {
      const request = requestOf(get);
      return 'code' in request ? request : (check?.(get, request) ?? null);
    }),
    plan(get, context) {
      const request = requestOf(get);
      return 'code' in request ? request : planLobby(get, request, context);
    },
  };
}

const queueGuard: Guard = atom((get) => (get(waitingAtom).length > 0 ? null : { code: 'queue-empty' }));

/** Takes the next of the queue, for each free seat (null) or in place of each player. */
const seating = (seatsOf: (get: Getter) => (string | null)[], noSeat: Refusal): Action => ({
  guard: atom((get) => get(queueGuard) ?? (seatsOf(get).length > 0 ? null : noSeat)),
  plan(get, { at, random }) {
    const viewers = nextViewers(get, at, random);
    const seatings = seatsOf(get).flatMap((name) =>
      viewers.splice(0, 1).map((viewer) => ({ ...viewer, ...(name && { replaces: name }) })),
    );
    return { type: 'seat-viewers', seatings };
  },
});

const winning = (team: Team): Action => ({
  guard: openLobbyGuard,
  plan: (get) => ({ type: 'mark-winner', matchId: get(lobbySlice.atom).matchId ?? '', team }),
});

export const rerollPlayer = (name: string, card?: number): Action =>
  drawing((get) => requestForReroll(get, name, card));

export const lockPlayer = (name: string, isLocked: boolean): Action =>
  sending({ type: 'set-lock', name, isLocked }, busyGuard);

export const swapPlayer = (name: string): Action => ({
  guard: atom((get) => get(busyGuard) ?? get(queueGuard)),
  plan(get, context) {
    const [viewer] = nextViewers(get, context.at, context.random);
    if (!viewer) return { code: 'queue-empty' };
    const request = requestForSwap(get, name, viewer);
    if (!request) return { type: 'seat-viewers', seatings: [{ ...viewer, replaces: name }] };
    return 'code' in request ? request : planLobby(get, request, context);
  },
});

export const LOBBY_ACTIONS = {
  'draw-lobby': drawing(requestForMatch, refusalOfRules),
  'team-a-won': winning(0),
  'team-b-won': winning(1),
  'new-series': sending(
    { type: 'new-series' },
    atom((get) => (get(lobbySlice.atom).series.length > 0 ? null : { code: 'series-not-begun' })),
  ),
  'shuffle-teams': {
    guard: atom((get) => (get(playersAtom).length > 1 ? null : { code: 'players-too-few' })),
    plan(get, { random }) {
      const larger = below(2, random);
      const teamAt = (place: number): Team => (place % 2 === larger ? 0 : 1);
      const players = [...shuffled(get(presentAtom), random), ...get(leftAtom)].map(({ name }, place) => ({
        name,
        team: teamAt(place),
      }));
      return { type: 'set-teams', players };
    },
  },
  'fill-seats': seating(
    (get) => [
      ...get(leftAtom).map(({ name }) => name),
      ...Array<null>(LOBBY_SIZE - get(playersAtom).length).fill(null),
    ],
    {
      code: 'no-free-seat',
    },
  ),
  'swap-viewers': seating(
    (get) =>
      get(playersAtom).flatMap(({ name, viewerId }) =>
        viewerId && !get(lobbySlice.atom).locked.includes(name) ? name : [],
      ),
    { code: 'no-viewer-seated' },
  ),
  'open-queue': sending({ type: 'set-queue', settings: { isOpen: true } }),
  'close-queue': sending({ type: 'set-queue', settings: { isOpen: false } }),
  'clear-queue': {
    guard: queueGuard,
    plan: (get) => ({ type: 'drop-from-queue', viewerIds: get(waitingAtom).map(({ viewerId }) => viewerId) }),
  },
} satisfies Record<string, Action>;
