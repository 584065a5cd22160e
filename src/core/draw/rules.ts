import * as v from 'valibot';
import { defineCommand, fieldsOf } from '../command.ts';
import { countSchema } from '../schemas.ts';
import { defineSlice } from '../slice.ts';
import { chipSchema } from './filters.ts';

export const SIDES = ['free', 'equal-rarities', 'mirrored'] as const;

export const rulesSchema = v.object({
  /** What each of a seat's cards must be. The chips combine as in the filters. */
  firstCard: v.array(chipSchema),
  secondCard: v.array(chipSchema),
  /** These three hold between a seat's two cards. */
  differentColors: v.boolean(),
  differentPeople: v.boolean(),
  sharedTag: v.boolean(),
  /** The rest are for a lobby alone. */
  allDifferent: v.boolean(),
  everyClass: v.boolean(),
  mostEx: v.nullable(countSchema),
  sides: v.picklist(SIDES),
});
export type Rules = v.InferOutput<typeof rulesSchema>;

export const NO_TEAM_RULES = { everyClass: false, mostEx: null, sides: 'free' } as const;

export const PLAIN_RULES: Rules = {
  firstCard: [],
  secondCard: [],
  differentColors: false,
  differentPeople: false,
  sharedTag: false,
  allDifferent: true,
  ...NO_TEAM_RULES,
};

export const rulesSlice = defineSlice({ name: 'rules', schema: rulesSchema, initial: PLAIN_RULES, undo: 'exact' });

export const setRules = defineCommand(
  'set-rules',
  { rules: v.partial(rulesSchema) },
  ({ rules }, { draft }) => void Object.assign(rulesSlice.of(draft), rules),
  { replaces: ({ rules }, get) => fieldsOf(get(rulesSlice.atom), rules) },
);
