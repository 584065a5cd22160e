import * as v from 'valibot';
import { handicapSchema, sideNameSchema, teamSchema, type Team } from '../draw/seats.ts';
import { nameSchema, type Card } from '../roster/character.ts';
import type { Catalog } from '../roster/library.ts';
import { countSchema, timeSchema } from '../schemas.ts';
import { askerOf, askerSchema } from './asker.ts';
import { formatNameSchema } from './mode.ts';
import { playerIdSchema } from './players/player.ts';
import type { Players } from './players/players.ts';

/** How a match went for the first team, which is also that of a seat with no player. */
export const outcomeSchema = v.picklist(['won', 'lost']);
export type Outcome = v.InferOutput<typeof outcomeSchema>;

/** The name is kept for a character who is later deleted; otherwise the id gives today's name. */
const cardsSchema = v.array(v.object({ id: v.string(), name: v.string() }));

/** The same goes for a player's. */
export const seatedSchema = v.object({ id: playerIdSchema, name: nameSchema, team: teamSchema });
export type Seated = v.InferOutput<typeof seatedSchema>;

export const seatSchema = v.object({
  cards: cardsSchema,
  /** The streamer's own seat has none. */
  player: v.optional(seatedSchema),
  handicap: v.optional(handicapSchema),
  rerolls: v.optional(countSchema),
});
export type Seat = v.InferOutput<typeof seatSchema>;

const sideSchema = v.object({ id: v.string(), name: sideNameSchema });
/** The side that stands as the first team, and the one that stands as the second. */
export const sidesSchema = v.tuple([sideSchema, sideSchema]);
export type Sides = v.InferOutput<typeof sidesSchema>;

/** The ways to give seats their cards. Each has a folder, and all but a lobby deal cards in place of a draft. */
export const DEAL_NAMES = ['cards', 'kinds', 'draft'] as const;
export const dealNameSchema = v.picklist(DEAL_NAMES);
export type DealName = v.InferOutput<typeof dealNameSchema>;

/** What a match is played for. */
export const termsSchema = v.object({
  format: formatNameSchema,
  challengeId: v.optional(v.string()),
  sides: v.optional(sidesSchema),
  /** Left out, it is `cards`. */
  deal: v.optional(dealNameSchema),
  /** The cards that its sides have banned. No reroll brings one. */
  banned: v.optional(cardsSchema),
  /** Its place in a bracket, and how many rounds are to come after it. */
  pairing: v.optional(v.object({ bracketId: v.string(), number: countSchema, roundsLeft: countSchema })),
});
export type Terms = v.InferOutput<typeof termsSchema>;

export const matchSchema = v.object({
  id: v.string(),
  ...termsSchema.entries,
  /** On the wall clock. */
  at: timeSchema,
  askedBy: askerSchema,
  seats: v.array(seatSchema),
  /** The ids of cards that were rerolled. */
  passed: v.optional(v.array(v.string())),
  /** The rerolls that were used by players who have been swapped out. */
  benched: v.optional(v.record(playerIdSchema, countSchema)),
  /** The id of the card that a vote kept: by chat's choice, or after a tie by chance. */
  votedFor: v.optional(v.string()),
  isCoinToss: v.optional(v.boolean()),
  outcome: v.optional(outcomeSchema),
  judgedAt: v.optional(timeSchema),
});
export type Match = v.InferOutput<typeof matchSchema>;

/** Version 1 of the log is a list of these, newest first. */
export const historyEntrySchema = v.object({
  ...v.pick(matchSchema, ['id', 'at', 'outcome', 'votedFor']).entries,
  requestedBy: v.optional(v.string()),
  cards: cardsSchema,
});

/** Only a challenge's draws had outcomes then. */
export function matchOfEntry({ requestedBy, cards, ...facts }: v.InferOutput<typeof historyEntrySchema>): Match {
  const format = facts.outcome ? 'challenge' : 'solo';
  return { ...facts, format, askedBy: askerOf({ requestedBy }), seats: [{ cards }] };
}

export const toSeatCards = (characters: readonly Seat['cards'][number][]): Seat['cards'] =>
  characters.map(({ id, name }) => ({ id, name }));

export const cardsOf = ({ seats }: { seats: readonly Seat[] }): Seat['cards'] => seats.flatMap(({ cards }) => cards);

export const cardIdsOf = (seats: readonly Seat[]): string[] => cardsOf({ seats }).map(({ id }) => id);

/** Its cards under today's names. */
export const namedCardsOf = (
  { cards }: Seat,
  catalog: Catalog,
  nameOf = ({ name }: Pick<Card, 'name' | 'nameJa'>): string => name,
): Seat['cards'] => cards.map((card) => ({ id: card.id, name: nameOf(catalog.get(card.id) ?? card) }));

/** Its player as they are known today. */
export function playerIn({ player }: Pick<Seat, 'player'>, players: Players): Seated | undefined {
  const known = players.get(player?.id ?? '');
  return player && known ? { id: known.id, name: known.name, team: player.team } : player;
}

/** The characters that an outcome counts for. */
export const playedIn = (match: Match): string[] => (match.votedFor ? [match.votedFor] : cardIdsOf(match.seats));

export const winnerOf = ({ outcome }: Pick<Match, 'outcome'>): Team | undefined =>
  outcome && (outcome === 'won' ? 0 : 1);

/** How a match went for one of its seats. */
export const outcomeFor = (match: Match, { player }: Seat): Outcome | undefined =>
  match.outcome && (winnerOf(match) === (player?.team ?? 0) ? 'won' : 'lost');

/** Whether a match was drawn for these terms, and has yet to be decided. */
export const isOpenUnder = ({ format, challengeId }: Terms, match: Match): boolean =>
  !match.outcome && match.format === format && match.challengeId === challengeId;
