import type { Context } from '../../command.ts';
import { rulesAtom } from '../../draw/rules.ts';
import { endMatchBans } from '../../play/bans.ts';
import { winnerOf, type Match } from '../../play/match.ts';
import { draftMatch, logSlice } from '../../play/matchLog.ts';
import { hasId } from '../../play/players/player.ts';
import { RESULTS, resultSlice } from '../../play/result.ts';
import { showAtom, type Run } from '../../play/run.ts';
import type { Format } from '../format.ts';
import { LOBBY_POOL } from './boxes.ts';
import { seatFromQueue } from './lineUp.ts';
import { isLobbyOpenAtom, lineUpAtom, lobbySlice, openMatchGuard } from './lobby.ts';
import { markingTeam, MATCH_ACTIONS } from './matchActions.ts';
import { changeoverChores } from './night/changeover.ts';
import { lackChores } from './night/lacks.ts';
import { lobbyNews } from './night/news.ts';
import { awaitedGuard, NO_CHECK, readyCheckSlice } from './night/readyCheck.ts';
import { dropFromQueue } from './queue.ts';
import { lobbyTermsAtom } from './requests.ts';
import { seriesAtom, standingAs } from './series.ts';

/** One who has taken over a seat has it in the next match too, if the other had. The rerolls of that one stay used. */
function noteSwaps(context: Context, { seats }: Run, before: Match): void {
  const match = draftMatch(logSlice.of(context.draft), before.id);
  for (const [place, { player: left, rerolls }] of before.seats.entries()) {
    const playerId = seats[place]?.player?.id;
    if (!match || !left || !playerId || playerId === left.id) continue;
    if (rerolls) (match.benched ??= {})[left.id] = rerolls;
    if (context.get(lineUpAtom).some(hasId(left.id))) seatFromQueue(context, [{ playerId, replaces: left.id }]);
    else dropFromQueue(context, [playerId]);
  }
}

/** Two sides of up to four players, who play a series. */
export const LOBBY: Format = {
  ...RESULTS.lobby,
  name: 'lobby',
  isOpen: isLobbyOpenAtom,
  terms: lobbyTermsAtom,
  pool: LOBBY_POOL,
  rules: rulesAtom,
  verbs: {
    draw: MATCH_ACTIONS['draw-lobby'],
    reroll: MATCH_ACTIONS['reroll-player'],
    won: markingTeam('won'),
    lost: markingTeam('lost'),
  },
  outcomeGuard: openMatchGuard,
  needsOutcomes: true,
  outlastsClear: true,
  waitGuard: awaitedGuard,
  choresOf: (get, nowMs) => [...lackChores(get, nowMs), ...changeoverChores(get, nowMs)],
  newsOf: lobbyNews,
  captionsOf(get, seats, terms) {
    const { lobby } = get(showAtom);
    // Cleared cards leave from the seats that they had.
    if (!seats[0]) return lobby ? { lobby } : {};
    const names = standingAs(get, terms?.sides).map(({ name }) => name);
    return {
      lobby: {
        cardsEach: seats[0].cards.length,
        ...(names.some(Boolean) && { names }),
        seats: seats.flatMap(({ player, handicap }) =>
          player ? { name: player.name, team: player.team, ...(handicap && { handicap }) } : [],
        ),
      },
    };
  },
  drawn(context, run, before) {
    if (before) return noteSwaps(context, run, before);
    const [{ get }, lobby] = [context, lobbySlice.of(context.draft)];
    lobby.sides = standingAs(get, run.terms.sides);
    lobby.changeoverId = null;
    context.draft[readyCheckSlice.name] = NO_CHECK;
    if (get(seriesAtom).champion !== null) lobby.series = [];
  },
  judged({ get, draft }, matchId) {
    const match = draftMatch(logSlice.of(draft), matchId);
    // History keeps the names that the sides had at the end.
    if (match) match.sides = standingAs(get, match.sides);
    lobbySlice.of(draft).series.push(matchId);
    if (matchId !== get(RESULTS.lobby.result).matchId) return;
    resultSlice.of(draft).lobby.held = [];
    endMatchBans(draft, 'lobby');
  },
  verdictOf: (_get, match) => ({ outcome: 'won', team: winnerOf(match) }),
};
