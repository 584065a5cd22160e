import * as v from 'valibot';
import { handicapSchema, playerSchema, teamSchema } from '../draw/seats.ts';
import type { Card } from '../roster/character.ts';
import type { Catalog } from '../roster/library.ts';
import { countSchema, timeSchema } from '../schemas.ts';
import { askerOf, askerSchema } from './asker.ts';

export const outcomeSchema = v.picklist(['won', 'lost']);

/** The name is kept for a character who is later deleted; otherwise the id gives today's name. */
const cardsSchema = v.array(v.object({ id: v.string(), name: v.string() }));

export const seatSchema = v.object({
  cards: cardsSchema,
  /** Only a lobby's seats have one. */
  player: v.optional(playerSchema),
  handicap: v.optional(handicapSchema),
  rerolls: v.optional(countSchema),
});

export const matchSchema = v.object({
  id: v.string(),
  /** On the wall clock. */
  at: timeSchema,
  askedBy: askerSchema,
  seats: v.array(seatSchema),
  /** The challenge that it was drawn for. */
  challengeId: v.optional(v.string()),
  /** The ids of cards that were rerolled. */
  passed: v.optional(v.array(v.string())),
  /** The id of the card that a vote kept: by chat's choice, or after a tie by chance. */
  votedFor: v.optional(v.string()),
  isCoinToss: v.optional(v.boolean()),
  /** A challenge's match has an outcome, and a lobby's a winner. */
  outcome: v.optional(outcomeSchema),
  winner: v.optional(teamSchema),
  judgedAt: v.optional(timeSchema),
});
export type Match = v.InferOutput<typeof matchSchema>;

/** Version 1 of the log is a list of these, newest first. */
export const historyEntrySchema = v.object({
  ...v.pick(matchSchema, ['id', 'at', 'outcome', 'votedFor']).entries,
  requestedBy: v.optional(v.string()),
  cards: cardsSchema,
});

export function matchOfEntry({ requestedBy, cards, ...facts }: v.InferOutput<typeof historyEntrySchema>): Match {
  return { ...facts, askedBy: askerOf({ requestedBy }), seats: [{ cards }] };
}

export type Seat = v.InferOutput<typeof seatSchema>;

export const cardsOf = ({ seats }: Pick<Match, 'seats'>): Seat['cards'] => seats.flatMap(({ cards }) => cards);

/** Its cards under today's names. */
export const namedCardsOf = (
  { cards }: Seat,
  catalog: Catalog,
  nameOf = ({ name }: Pick<Card, 'name' | 'nameJa'>): string => name,
): Seat['cards'] => cards.map((card) => ({ id: card.id, name: nameOf(catalog.get(card.id) ?? card) }));

/** The characters that an outcome counts for. */
export const playedIn = (match: Match): string[] =>
  match.votedFor ? [match.votedFor] : cardsOf(match).map(({ id }) => id);
