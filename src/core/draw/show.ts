import * as v from 'valibot';
import { LIMITS } from '../limits.ts';
import { cardSchema, nameSchema, type Card } from '../roster/character.ts';
import { countSchema, timeSchema } from '../schemas.ts';
import { handicapSchema, LOBBY_CARDS, LOBBY_SIZE, SEAT_CARDS, sideNameSchema, teamSchema } from './seats.ts';
import {
  LANDING_MS,
  LAST_STEP,
  REVEAL_TELL_MS,
  RUN_MS,
  SECOND_TURN_MS,
  stepAt,
  stepStartMs,
  turnDelayMs,
  WINNER_MS,
} from './timeline.ts';

const slotSchema = v.object({
  /** An index into `faces`. Null while a winner lies face down, so that the show itself gives nothing away. */
  face: v.nullable(countSchema),
  pinned: v.boolean(),
  /** The decoys of steps 0 to 23. Empty for a card that stays still. */
  reel: v.pipe(
    v.array(countSchema),
    v.check((reel) => reel.length === 0 || reel.length === LAST_STEP),
  ),
});
export type Slot = v.InferOutput<typeof slotSchema>;

const slotsSchema = v.pipe(v.array(slotSchema), v.maxLength(LOBBY_CARDS));

/** The slots of a lobby's show run through its seats in order. */
const shownLobbySchema = v.object({
  cardsEach: v.pipe(countSchema, v.minValue(1), v.maxValue(SEAT_CARDS)),
  /** Those of the sides, by team. */
  names: v.optional(v.array(sideNameSchema)),
  seats: v.pipe(
    v.array(v.object({ name: nameSchema, team: teamSchema, handicap: v.optional(handicapSchema) })),
    v.maxLength(LOBBY_SIZE),
  ),
});
export type ShownLobby = v.InferOutput<typeof shownLobbySchema>;

/** Everything that is on screen from one change until the next, as data. */
export const showSchema = v.pipe(
  v.object({
    version: v.literal(1),
    id: v.pipe(v.string(), v.maxLength(64)),
    startedAt: timeSchema,
    faces: v.pipe(v.array(cardSchema), v.maxLength(64)),
    slots: slotsSchema,
    /** What was on screen before, so that the change can be animated from the show alone. */
    before: slotsSchema,
    /** When face-down winners were turned. */
    revealedAt: v.optional(timeSchema),
    /** When Skip has brought all that was left of the run forward. */
    skippedAt: v.optional(timeSchema),
    requestedBy: v.optional(v.pipe(v.string(), v.maxLength(LIMITS.viewerNameLength))),
    /** Why these cards are there, where it is not by an ordinary draw. */
    note: v.optional(v.picklist(['test', 'chat-choice', 'coin-toss'])),
    /** A solo draw's. */
    handicap: v.optional(handicapSchema),
    lobby: v.optional(shownLobbySchema),
  }),
  v.check(({ slots, before, lobby }) =>
    [slots, before].every(({ length }) =>
      lobby ? [0, lobby.seats.length * lobby.cardsEach].includes(length) : length <= SEAT_CARDS,
    ),
  ),
  v.check(({ faces, slots, before }) =>
    [...slots, ...before].every(({ face, reel }) => [face ?? -1, ...reel].every((index) => index < faces.length)),
  ),
);
export type Show = v.InferOutput<typeof showSchema>;

export const EMPTY_SHOW: Show = { version: 1, id: 'empty', startedAt: 0, faces: [], slots: [], before: [] };

export interface ShownCard {
  card: Card;
  pinned: boolean;
}

export const isRolling = (slot: Slot): boolean => slot.reel.length > 0;
export const isDraw = (show: Show): boolean => show.slots.some(isRolling);
export const isFaceDown = (show: Show): boolean => show.slots.some((slot) => slot.face === null);
export const faceOf = (show: Show, index: number | null | undefined): Card | null => show.faces[index ?? -1] ?? null;

/** The seat of a lobby's slot. */
export const seatOf = ({ lobby }: Show, place: number): ShownLobby['seats'][number] | undefined =>
  lobby?.seats[Math.floor(place / lobby.cardsEach)];

const unlessSkipped = ({ skippedAt = Infinity }: Show, plannedAt: number): number => Math.min(plannedAt, skippedAt);

/** When the last step is over. Winners that lie face down rest from then on. */
export const stepsEndOf = (show: Show): number => unlessSkipped(show, show.startedAt + RUN_MS);

/** When the first winner turns, if nothing is skipped. */
export const firstTurnOf = ({ startedAt, revealedAt }: Show): number =>
  revealedAt === undefined ? startedAt + WINNER_MS : revealedAt + REVEAL_TELL_MS;

/** The places of each seat's rolling slots, in the order in which they turn. The teams' players take turns. */
export function turnOrderOf({ slots, lobby }: Show): number[][] {
  const rolling = slots.flatMap((slot, place) => (isRolling(slot) ? place : []));
  const seats = lobby?.seats.map((seat, index, all) => ({
    places: rolling.filter((place) => Math.floor(place / lobby.cardsEach) === index),
    rank: all.filter(({ team }) => team === seat.team).indexOf(seat),
  })) ?? [{ places: rolling, rank: 0 }];
  return seats.sort((a, b) => a.rank - b.rank).flatMap(({ places }) => (places.length > 0 ? [places] : []));
}

const turnDelaysOf = (show: Show): Map<number, number> =>
  new Map(
    turnOrderOf(show).flatMap((places, seat, { length }) =>
      places.map((place, card) => [place, turnDelayMs(seat, card, length)]),
    ),
  );

/** When a rolling slot turns to its winner. Never, while that lies face down. */
export function turnTimeOf(show: Show, place: number): number {
  if (isFaceDown(show)) return Infinity;
  return unlessSkipped(show, firstTurnOf(show) + (turnDelaysOf(show).get(place) ?? 0));
}

/** When the result is final. Never, while winners lie face down. */
export function endOf(show: Show): number {
  if (!isDraw(show)) return show.startedAt;
  if (isFaceDown(show)) return Infinity;
  // One card takes as long as two.
  return unlessSkipped(show, firstTurnOf(show) + Math.max(SECOND_TURN_MS, ...turnDelaysOf(show).values()) + LANDING_MS);
}

/** When the cards have landed, face up or down. */
export const landsAt = (show: Show): number => (isFaceDown(show) ? stepsEndOf(show) : endOf(show));

/** The cards of one step. A face-down card is left out. */
export function cardsAtStep(show: Show, step: number): ShownCard[] {
  return show.slots.flatMap(({ face, pinned, reel }) => {
    const card = faceOf(show, reel[step] ?? face);
    return card ? [{ card, pinned }] : [];
  });
}

export const stepOf = (show: Show, nowMs: number): number =>
  isDraw(show) && nowMs < stepsEndOf(show) ? stepAt(nowMs - show.startedAt) : LAST_STEP;

/** When the next step starts or, after the last step, when the show ends. */
export const nextChangeOf = (show: Show, step: number): number =>
  step < LAST_STEP ? unlessSkipped(show, show.startedAt + stepStartMs(step + 1)) : endOf(show);

export const retimeShow = ({ revealedAt, skippedAt, ...show }: Show, byMs: number): Show => ({
  ...show,
  startedAt: show.startedAt + byMs,
  ...(revealedAt !== undefined && { revealedAt: revealedAt + byMs }),
  ...(skippedAt !== undefined && { skippedAt: skippedAt + byMs }),
});
