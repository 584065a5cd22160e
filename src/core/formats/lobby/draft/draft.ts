import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { rulesSchema } from '../../../draw/rules.ts';
import { handicapSchema, teamSchema } from '../../../draw/seats.ts';
import { askerSchema } from '../../../play/asker.ts';
import { forEveryone } from '../../../play/chat/settings.ts';
import type { Guard } from '../../../play/guards.ts';
import { seatedSchema, termsSchema } from '../../../play/match.ts';
import { RESULTS } from '../../../play/result.ts';
import { cardSchema, tagIdSchema } from '../../../roster/character.ts';
import { cardsAtom } from '../../../roster/kinds.ts';
import { checkedOnce, countSchema, timeSchema } from '../../../schemas.ts';
import { defineSlice } from '../../../slice.ts';
import { moveSchema, SHIPPED_ORDERS, teamTurnSchema } from './order.ts';

/** From the click until every card of the pool has turned, and the first turn's time begins. */
export const POOL_REVEAL_MS = 4200;

/** How long a ban or a pick has the screen, and how long the table stays after the last. */
export const MOVE_MS = 1700;
export const LINGER_MS = MOVE_MS + 1100;

/** From the click until a card of the pool turns. The last has time to land. */
export const turnsAfterMs = (card: number, poolSize: number): number =>
  1600 + (2000 * card) / Math.max(1, poolSize - 1);

/** Cards go by their places in `cards`. */
const placesSchema = v.array(countSchema);

/** All that is fixed at the click. What changes in the rules, the rosters or the boxes applies to the next draft. */
export const tableSchema = v.object({
  terms: termsSchema,
  /** On the wall clock. */
  at: timeSchema,
  askedBy: askerSchema,
  /** The pool, and after it the cards that locked players have kept. */
  cards: v.array(v.object({ ...cardSchema.entries, people: v.array(v.string()), tags: v.array(tagIdSchema) })),
  /** It fits the bits of a number. */
  poolSize: v.pipe(countSchema, v.maxValue(30)),
  seats: v.array(v.object({ player: seatedSchema, hand: countSchema, handicap: v.optional(handicapSchema) })),
  /** For each of a hand's cards, those that it may be. In a mirror match two seats have the same hand. */
  hands: v.array(v.object({ team: teamSchema, options: v.array(placesSchema) })),
  rules: rulesSchema,
  turns: v.array(v.object({ seat: countSchema, move: moveSchema })),
});

export const positionSchema = v.object({
  /** Each hand's cards so far. */
  held: v.array(v.array(v.nullable(countSchema))),
  /** One way to fill them all that keeps the rules. So there is always a move, whatever a search can find. */
  wayOut: v.array(placesSchema),
});
export type Position = v.InferOutput<typeof positionSchema>;

export const draftSchema = v.object({
  id: v.string(),
  startedAt: timeSchema,
  table: checkedOnce(tableSchema),
  ...positionSchema.entries,
  /** One for each turn that has been taken. */
  moves: v.array(v.object({ card: countSchema, at: timeSchema, isByLot: v.boolean() })),
});
export type Draft = v.InferOutput<typeof draftSchema>;

export const draftSettingsSchema = v.object({
  order: v.array(teamTurnSchema),
  /** For each turn. Null is no limit. */
  seconds: v.nullable(v.pipe(countSchema, v.minValue(1))),
});

export const draftSlice = defineSlice({
  name: 'draft',
  schema: v.object({ settings: draftSettingsSchema, latest: v.nullable(draftSchema) }),
  initial: { settings: { order: SHIPPED_ORDERS['ban-then-pick'], seconds: null }, latest: null },
  undo: 'exact',
});

export const draftSettingsAtom = atom((get) => get(draftSlice.atom).settings);

/** The one whose turns are being taken. */
export const openDraftAtom = atom((get): Draft | null => {
  const { latest } = get(draftSlice.atom);
  return latest?.id === get(RESULTS.lobby.result).dealing ? latest : null;
});

/** A match cannot be made of a character that has been deleted, so the draft waits for Undo or is called off. */
export const deletedGuard: Guard = atom((get) => {
  const gone = get(openDraftAtom)?.table.cards.find(({ id }) => !get(cardsAtom).has(id));
  return gone ? { code: 'draft-card-deleted', values: { name: gone.name } } : null;
});

export const turnOf = ({ table, moves }: Draft): Draft['table']['turns'][number] | undefined =>
  table.turns[moves.length];

export const DRAFT_WORDS = { ban: forEveryone('ban'), pick: forEveryone('pick') };
