import { dequal } from 'dequal/lite';
import { atom, type Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand, type Context } from '../../command.ts';
import { teamSchema } from '../../draw/seats.ts';
import { insist, refuse } from '../../refusal.ts';
import { catalogAtom } from '../../roster/library.ts';
import { endMatchBans } from '../bans.ts';
import { busyGuard, type Guard } from '../guards.ts';
import { cardsOf, type Match } from '../match.ts';
import { addMatch, findMatch, logSlice } from '../matchLog.ts';
import { modeSlice } from '../mode.ts';
import { amendMatch } from '../openMatch.ts';
import { isLate, reelsSchema, contentOfSeats, startRun } from '../run.ts';
import { lobbyMatchAtom, lobbySlice } from './lobby.ts';
import { lobbyRunSchema, type LobbyRun } from './lobbyRun.ts';
import { seatViewers } from './queue.ts';
import { seriesAtom } from './series.ts';

/** Whether a line-up is on stage, and has yet to be won. */
export const openLobbyGuard: Guard = atom((get) => {
  const match = get(lobbyMatchAtom);
  if (!match) return get(busyGuard) ?? { code: 'lobby-not-drawn' };
  return get(busyGuard) ?? (match.winner === undefined ? null : { code: 'match-over' });
});

/** Puts a run in the log, and gives the id of its match. */
export function countLobbyRun(context: Context, run: LobbyRun, runId: string): string {
  const { get, draft } = context;
  const { at, askedBy, seats, amends } = run;
  const lobby = lobbySlice.of(draft);
  seatViewers(context, run.seatings);
  lobby.locked = lobby.locked.filter((name) => seats.some(({ player }) => player.name === name));
  if (amends) amendMatch(context, amends, { seats });
  else addMatch(logSlice.of(draft), { id: runId, at, askedBy, seats });
  if (!amends && get(seriesAtom).champion !== null) lobby.series = [];
  return amends ?? runId;
}

/** A reroll from a page that was behind must not bring back cards that another has replaced since. */
function fitsItsMatch(get: Getter, run: LobbyRun): boolean {
  const match = findMatch(get(logSlice.atom), run.amends);
  const keptOf = (own: Pick<Match, 'seats'>): unknown =>
    cardsOf(own).map(({ id }, place) => run.rolled.includes(place) || id);
  return !run.amends || (match !== undefined && match.winner === undefined && dequal(keptOf(match), keptOf(run)));
}

export const drawLobby = defineCommand(
  'draw-lobby',
  { run: lobbyRunSchema, reels: reelsSchema, isFaceDown: v.boolean() },
  ({ run, reels, isFaceDown }, context) => {
    const { get, draft, id } = context;
    if (reels.length !== run.rolled.length) refuse('command-malformed');
    if (!cardsOf(run).every((card) => get(catalogAtom).has(card.id))) refuse('character-gone');
    if (!fitsItsMatch(get, run)) refuse('result-changed');
    if (isLate(context)) return void countLobbyRun(context, run, id);
    insist(get(busyGuard));
    if (run.amends && run.amends !== get(lobbySlice.atom).matchId) refuse('result-changed');
    modeSlice.of(draft).current = 'lobby';
    startRun(context, run, contentOfSeats(get, run.seats), (place) => reels[run.rolled.indexOf(place)], isFaceDown);
  },
  { undo: 'play' },
);

export const MATCH_COMMANDS = [
  drawLobby,

  defineCommand(
    'set-lock',
    { name: v.string(), isLocked: v.boolean() },
    ({ name, isLocked }, { get, draft }) => {
      insist(get(busyGuard));
      if (!get(lobbyMatchAtom)?.seats.some(({ player }) => player?.name === name)) refuse('player-not-drawn', { name });
      const others = get(lobbySlice.atom).locked.filter((other) => other !== name);
      lobbySlice.of(draft).locked = isLocked ? [...others, name] : others;
    },
    { undo: 'play', replaces: (_command, get) => get(lobbySlice.atom).matchId },
  ),

  // The match is over, and its locks and bans with it.
  defineCommand(
    'mark-winner',
    { matchId: v.string(), team: teamSchema },
    ({ matchId, team }, context) => {
      const { get, draft, nowMs } = context;
      const match = findMatch(get(logSlice.atom), matchId);
      if (!match?.seats[0]?.player) refuse('lobby-not-drawn');
      if (match.winner !== undefined) refuse('match-over');
      amendMatch(context, matchId, { winner: team, judgedAt: nowMs });
      const lobby = lobbySlice.of(draft);
      lobby.series.push(matchId);
      if (matchId !== lobby.matchId) return;
      lobby.locked = [];
      endMatchBans(draft);
    },
    { undo: 'play' },
  ),

  defineCommand('new-series', {}, (_command, { draft }) => void (lobbySlice.of(draft).series = []), {
    undo: 'play',
    replaces: (_command, get) => get(lobbySlice.atom).series,
  }),
] as const;
