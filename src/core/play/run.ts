import { atom, type Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { LOBBY_SIZE, SEAT_CARDS } from '../draw/seats.ts';
import { EMPTY_SHOW, showSchema } from '../draw/show.ts';
import { LAST_STEP } from '../draw/timeline.ts';
import { idSchema } from '../roster/character.ts';
import { countSchema, timeSchema } from '../schemas.ts';
import { defineSlice } from '../slice.ts';
import { askerSchema } from './asker.ts';
import { cardIdsOf, seatSchema, termsSchema, type Seat } from './match.ts';
import { ballotPaperSchema } from './vote.ts';

function isPlayable({ seats, rolled }: { seats: Seat[]; rolled: number[] }): boolean {
  const each = seats[0]?.cards.length ?? 0;
  const players = new Set(seats.flatMap(({ player }) => player?.id ?? []));
  return (
    each > 0 &&
    each <= SEAT_CARDS &&
    seats.every((seat) => seat.cards.length === each && new Set(cardIdsOf([seat])).size === each) &&
    (seats.length === 1 || players.size === seats.length) &&
    rolled.every((place, index) => place < each * seats.length && place > (rolled[index - 1] ?? -1))
  );
}

/** What a draw comes to, all decided at the click. A reroll is a draw of some places, and a swap may be one of none. */
const runSchema = v.pipe(
  v.object({
    terms: termsSchema,
    /** On the wall clock. */
    at: timeSchema,
    askedBy: askerSchema,
    seats: v.pipe(v.array(seatSchema), v.maxLength(LOBBY_SIZE)),
    /** The places of the cards that were drawn, counted through all the seats. */
    rolled: v.array(countSchema),
    /** Set where it changes the cards on stage: the match that they were showing for, and those that it replaces. */
    redraws: v.nullable(v.object({ matchId: v.nullable(v.string()), replaced: v.array(idSchema) })),
    deselectsWinners: v.boolean(),
    /** Set when a chat vote follows. */
    vote: v.optional(ballotPaperSchema),
    /** A test is only shown. */
    isTest: v.optional(v.boolean()),
  }),
  v.check((run) => isPlayable(run)),
);
export type Run = v.InferOutput<typeof runSchema>;

/** The ids of the cards that were drawn. */
export const winnersOf = ({ seats, rolled }: Run): string[] =>
  cardIdsOf(seats).filter((_, place) => rolled.includes(place));

export const drawSchema = v.object({
  run: runSchema,
  /** The ids of each winner's decoys. */
  reels: v.array(v.pipe(v.array(idSchema), v.length(LAST_STEP))),
  isFaceDown: v.boolean(),
});
export type DrawCommand = v.InferOutput<typeof drawSchema> & { type: 'draw' };

/** What is on screen, and the draw that it is playing, if it is. Undo never touches it: it follows the result. */
export const showSlice = defineSlice({
  name: 'show',
  schema: v.object({ show: showSchema, run: v.nullable(runSchema) }),
  initial: { show: EMPTY_SHOW, run: null },
});

export const showAtom = atom((get) => get(showSlice.atom).show);
export const runAtom = atom((get) => get(showSlice.atom).run);
export const isRunningAtom = atom((get) => get(runAtom) !== null);

/** For a command that is about the cards on stage. */
export const thisShow = (_command: unknown, get: Getter): string => get(showAtom).id;
