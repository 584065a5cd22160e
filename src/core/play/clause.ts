// One thing that viewers are told about what is being played. Core has no sentences: the edge looks it up by its code.
import * as v from 'valibot';
import { namedChipSchema } from '../draw/filters.ts';
import { refusalSchema } from '../refusal.ts';
import { cardSchema } from '../roster/character.ts';
import { countSchema } from '../schemas.ts';
import type { Terms } from './match.ts';

const CLAUSE_CODES = [
  'next',
  'teams',
  'bestOf',
  'round',
  'kinds',
  'draft',
  'goal',
  'preset',
  'ownPreset',
  'card',
  'rule',
  'mostEx',
  'noRepeats',
  'moreRules',
  'banned',
] as const;

export const clauseSchema = v.object({
  code: v.picklist(CLAUSE_CODES),
  values: refusalSchema.entries.values,
  /** What it lists, and how many `others` it has no room for. */
  chips: v.optional(v.array(namedChipSchema)),
  cards: v.optional(v.array(v.pick(cardSchema, ['name', 'nameJa']))),
  others: v.optional(countSchema),
});
export type Clause = v.InferOutput<typeof clauseSchema>;

/** A bracket's round goes by how many entrants it has places for. */
export const roundSizeOf = (roundsLeft: number): number => 2 ** (roundsLeft + 1);

export const clausesOfDeal = ({ deal = 'cards' }: Pick<Terms, 'deal'>): Clause[] =>
  deal === 'cards' ? [] : [{ code: deal }];
