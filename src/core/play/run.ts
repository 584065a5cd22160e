import { dequal } from 'dequal/lite';
import { atom, type Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import type { Context } from '../command.ts';
import { planShow, type ShowContent } from '../draw/planShow.ts';
import { cardIdsAtom, pinsAtom, resultSlice } from '../draw/result.ts';
import { handicapSchema } from '../draw/seats.ts';
import { cardsAtStep, EMPTY_SHOW, isFaceDown, showSchema } from '../draw/show.ts';
import { LAST_STEP, RUN_MS } from '../draw/timeline.ts';
import { idSchema, toCard } from '../roster/character.ts';
import { catalogAtom, resolve } from '../roster/library.ts';
import { timeSchema } from '../schemas.ts';
import { defineSlice } from '../slice.ts';
import { askerSchema, requesterOf } from './asker.ts';
import { lobbyMatchAtom, lobbySlice } from './lobby/lobby.ts';
import { lobbyRunSchema, type LobbyRun } from './lobby/lobbyRun.ts';
import type { Match } from './match.ts';
import { findMatch, logSlice } from './matchLog.ts';
import { modeAtom } from './mode.ts';
import { ballotPaperSchema } from './vote.ts';

/** What a solo draw comes to, all decided at the click. */
export const soloRunSchema = v.object({
  /** On the wall clock. */
  at: timeSchema,
  askedBy: askerSchema,
  /** The cards that it ends on, in their order on screen. */
  cards: v.array(idSchema),
  /** Those of them that were drawn. */
  winners: v.array(idSchema),
  /** The cards that a reroll replaces, and the match that they were showing for. */
  replaced: v.array(idSchema),
  replacedIn: v.nullable(v.string()),
  deselectsWinners: v.boolean(),
  challengeId: v.optional(v.string()),
  handicap: v.optional(handicapSchema),
  /** Set when a chat vote follows. */
  vote: v.optional(ballotPaperSchema),
  /** A test is only shown. */
  isTest: v.optional(v.boolean()),
});
export type SoloRun = v.InferOutput<typeof soloRunSchema>;

/** The ids of each winner's decoys. */
export const reelsSchema = v.array(v.pipe(v.array(idSchema), v.length(LAST_STEP)));

/** What is on screen, and the draw that it is playing, if it is. Undo never touches it: it follows the result. */
export const showSlice = defineSlice({
  name: 'show',
  schema: v.object({ show: showSchema, run: v.nullable(v.union([soloRunSchema, lobbyRunSchema])) }),
  initial: { show: EMPTY_SHOW, run: null },
});

export const showAtom = atom((get) => get(showSlice.atom).show);
/** For a command that is about the cards on stage. */
export const thisShow = (_command: unknown, get: Getter): string => get(showAtom).id;
export const runAtom = atom((get) => get(showSlice.atom).run);
export const isRunningAtom = atom((get) => get(runAtom) !== null);
export const isLobbyRun = (run: SoloRun | LobbyRun): run is LobbyRun => 'seats' in run;

export const contentOfCards = (get: Getter, ids: readonly string[], handicap: SoloRun['handicap']): ShowContent => ({
  slots: resolve(get(catalogAtom), ids).map((card) => ({
    card: toCard(card),
    pinned: get(pinsAtom).includes(card.id),
  })),
  ...(handicap && ids.length > 0 && { handicap }),
});

/** A locked player's cards are shown as pinned. */
export const contentOfSeats = (get: Getter, seats: Match['seats']): ShowContent => ({
  slots: seats.flatMap(({ cards, player }) => {
    const pinned = get(lobbySlice.atom).locked.some((name) => name === player?.name);
    return cards.flatMap(({ id }) => get(catalogAtom).get(id) ?? []).map((card) => ({ card: toCard(card), pinned }));
  }),
  lobby: {
    cardsEach: seats[0]?.cards.length ?? 1,
    seats: seats.flatMap(({ player, handicap }) => (player ? { ...player, ...(handicap && { handicap }) } : [])),
  },
});

const soloMatchAtom = atom((get) => findMatch(get(logSlice.atom), get(resultSlice.atom).matchId));
export const soloHandicapAtom = atom((get) => get(soloMatchAtom)?.seats[0]?.handicap);

function soloContent(get: Getter): ShowContent {
  const { votedFor, isCoinToss } = get(soloMatchAtom) ?? {};
  const content = contentOfCards(get, get(cardIdsAtom), get(soloHandicapAtom));
  return dequal(get(cardIdsAtom), [votedFor])
    ? { ...content, note: isCoinToss ? 'coin-toss' : 'chat-choice' }
    : content;
}

function contentOfMode(get: Getter): ShowContent {
  if (get(modeAtom) !== 'lobby') return soloContent(get);
  const [match, { lobby }] = [get(lobbyMatchAtom), get(showAtom)];
  // Cleared cards leave from the seats that they had.
  return match && !get(lobbySlice.atom).isCleared
    ? contentOfSeats(get, match.seats)
    : { slots: [], ...(lobby && { lobby }) };
}

/** Gives the mode's result a still show, unless a run is on or the present show already ends on the same. */
export function showResult({ get, draft, id, nowMs }: Context): void {
  if (get(isRunningAtom)) return;
  const [show, content] = [get(showAtom), contentOfMode(get)];
  const captionsOf = ({ lobby, handicap, note }: Omit<ShowContent, 'slots'>): unknown => [lobby, handicap, note];
  const isSame = dequal([content.slots, captionsOf(content)], [cardsAtStep(show, LAST_STEP), captionsOf(show)]);
  if (!isSame || isFaceDown(show)) showSlice.of(draft).show = planShow(id, nowMs, content, show);
}

/** A draw from a page that was offline counts, but is not put on stream over what has been shown since it ended. */
export const isLate = ({ get, nowMs }: Context): boolean => nowMs + RUN_MS <= get(showAtom).startedAt;

/** Puts a run on the stage. `reelAt` gives the decoys of each place that rolls. */
export function startRun(
  { get, draft, id, nowMs }: Context,
  run: SoloRun | LobbyRun,
  content: ShowContent,
  reelAt: (place: number) => readonly string[] | undefined,
  liesFaceDown: boolean,
): void {
  const slots = content.slots.map(({ card, pinned }, place) => {
    const reel = reelAt(place)?.flatMap((decoyId) => get(catalogAtom).get(decoyId) ?? card ?? []);
    return { card: reel && liesFaceDown ? null : card, pinned: pinned && !reel, reel };
  });
  const show = { ...planShow(id, nowMs, { ...content, slots }, get(showAtom)), ...requesterOf(run.askedBy) };
  Object.assign(showSlice.of(draft), { show, run });
}
