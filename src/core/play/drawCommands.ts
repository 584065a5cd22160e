import * as v from 'valibot';
import { defineCommand, type Context } from '../command.ts';
import { revealShow } from '../draw/planShow.ts';
import { cardIdsAtom, pinsAtom, resultSlice, seatSolo } from '../draw/result.ts';
import { SEAT_CARDS } from '../draw/seats.ts';
import { giveBack, takeWinners } from '../draw/selection.ts';
import { endOf } from '../draw/show.ts';
import { RUN_MS } from '../draw/timeline.ts';
import { insist, refuse } from '../refusal.ts';
import { catalogAtom, resolve } from '../roster/library.ts';
import { spendMatchBans } from './bans.ts';
import { chatSlice } from './chat/settings.ts';
import { busyGuard, revealGuard } from './guards.ts';
import { guideSlice } from './guide.ts';
import { lobbySlice } from './lobby/lobby.ts';
import { countLobbyRun } from './lobby/matchCommands.ts';
import { cardsOf, playedIn } from './match.ts';
import { addMatch, findMatch, logSlice } from './matchLog.ts';
import { leaveLobby } from './mode.ts';
import { amendMatch, soloSeats } from './openMatch.ts';
import {
  isLate,
  isLobbyRun,
  reelsSchema,
  runAtom,
  showAtom,
  showSlice,
  soloRunSchema,
  contentOfCards,
  startRun,
  thisShow,
  type SoloRun,
} from './run.ts';
import { voteSlice } from './vote.ts';

const validRunSchema = v.pipe(
  soloRunSchema,
  v.check(
    ({ cards, winners }) =>
      cards.length <= SEAT_CARDS &&
      new Set(cards).size === cards.length &&
      winners.length > 0 &&
      winners.every((id) => cards.includes(id)),
  ),
);

/** Puts a run in the log and takes its winners. A reroll changes its match, and any other draw begins one. Gives its id. */
function countRun(context: Context, run: SoloRun, runId: string): string {
  const { get, draft } = context;
  const { at, askedBy, replaced, challengeId } = run;
  const seats = soloSeats(get, run.cards, run.handicap);
  const old = findMatch(get(logSlice.atom), run.replacedIn);
  const isOpen =
    old && !old.outcome && old.challengeId === challengeId && replaced.some((id) => playedIn(old).includes(id));
  const id = isOpen ? old.id : runId;
  const facts = { ...(challengeId && { challengeId }), ...(replaced.length > 0 && { passed: replaced }) };
  if (isOpen) amendMatch(context, id, { seats, passed: [...(old.passed ?? []), ...replaced] });
  else addMatch(logSlice.of(draft), { id, at, askedBy, seats, ...facts });
  giveBack(draft, replaced, run.replacedIn);
  if (run.deselectsWinners) takeWinners(draft, run.winners, id);
  return id;
}

/** It carries its winners and decoys, so that what the page showed is what counts, whatever the pool is by now. */
const draw = defineCommand(
  'draw',
  { run: validRunSchema, reels: reelsSchema, isFaceDown: v.boolean() },
  ({ run, reels, isFaceDown }, context) => {
    const { get, draft, id, nowMs } = context;
    if (reels.length !== run.winners.length) refuse('command-malformed');
    if (!run.cards.every((cardId) => get(catalogAtom).has(cardId))) refuse('character-gone');
    if (isLate(context)) return run.isTest ? undefined : void countRun(context, run, id);
    insist(get(busyGuard));
    if (!run.replaced.every((cardId) => get(cardIdsAtom).includes(cardId))) refuse('result-changed');

    const reelAt = (place: number): string[] | undefined => reels[run.winners.indexOf(run.cards[place] ?? '')];
    const content = contentOfCards(get, run.cards, run.handicap);
    if (!run.isTest) leaveLobby(draft);
    startRun(context, run, run.isTest ? { ...content, note: 'test' } : content, reelAt, isFaceDown);
    if (run.askedBy.via === 'chat') chatSlice.of(draft).lastRollAt = nowMs;
  },
  { undo: 'play' },
);
export type DrawCommand = v.InferOutput<typeof draw.schema>;

export const DRAW_COMMANDS = [
  draw,

  // A reveal asked for early takes place as the cards come to rest.
  defineCommand(
    'reveal',
    {},
    (_command, { get, draft, nowMs }) => {
      insist(get(revealGuard));
      const [show, run] = [get(showAtom), get(runAtom) ?? refuse('nothing-face-down')];
      const ids = isLobbyRun(run) ? run.rolled.map((place) => cardsOf(run)[place]?.id ?? '') : run.winners;
      const cards = resolve(get(catalogAtom), ids);
      // A line-up that has lost a character while it lay face down is called off.
      if (isLobbyRun(run) && cards.length < ids.length) return void (showSlice.of(draft).run = null);
      showSlice.of(draft).show = revealShow(show, cards, Math.max(nowMs, show.startedAt + RUN_MS));
    },
    { replaces: thisShow },
  ),

  // Makes a finished run count: the result, the selection and the log change as one step.
  defineCommand(
    'settle-run',
    {},
    (_command, context) => {
      const { get, draft } = context;
      const run = get(runAtom) ?? refuse('result-changed');
      const show = get(showAtom);
      showSlice.of(draft).run = null;
      if (isLobbyRun(run))
        return void Object.assign(lobbySlice.of(draft), {
          matchId: countLobbyRun(context, run, show.id),
          isCleared: false,
        });
      if (run.isTest) return void (guideSlice.of(draft).isTested = true);
      if (run.replaced.length === 0 && !run.challengeId) spendMatchBans(draft);
      seatSolo(draft, { cards: run.cards, pins: get(pinsAtom).filter((id) => !run.winners.includes(id)) });
      resultSlice.of(draft).matchId = countRun(context, run, show.id);
      if (!run.vote) return;
      const endsAt = endOf(show) + run.vote.durationMs;
      voteSlice.of(draft).open = { ...run.vote, matchId: show.id, endsAt, counts: [0, 0], voters: [] };
    },
    { undo: 'play' },
  ),
] as const;
