import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand, fieldsOf } from '../command.ts';
import type { TagInfo } from '../roster/game/gameData.ts';
import { tagsAtom } from '../roster/game/gameSlice.ts';
import { countSchema } from '../schemas.ts';
import { defineSlice } from '../slice.ts';
import { chipSchema } from './filters.ts';

export const SIDES = ['free', 'equal-rarities', 'mirrored'] as const;

export const rulesSchema = v.object({
  /** Whoever has one of these chips is banned. Rules that were stored without it ban nobody. */
  banned: v.optional(v.array(chipSchema)),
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
  /** The lobby has two seats. */
  isOneOnOne: v.optional(v.boolean()),
});
export type Rules = Required<v.InferOutput<typeof rulesSchema>>;

/** With the game's tags, whose groups say how a card's chips combine. */
export type RulesInForce = Rules & { tags: readonly TagInfo[] };

export const NO_TEAM_RULES = { everyClass: false, mostEx: null, sides: 'free', isOneOnOne: false } as const;

export const PLAIN_RULES: Rules = {
  banned: [],
  firstCard: [],
  secondCard: [],
  differentColors: false,
  differentPeople: false,
  sharedTag: false,
  allDifferent: true,
  ...NO_TEAM_RULES,
};

export const rulesSlice = defineSlice({ name: 'rules', schema: rulesSchema, initial: PLAIN_RULES, undo: 'exact' });

export const wholeRules = (stored: Partial<Rules>): Rules => ({ ...PLAIN_RULES, ...stored });

export const rulesAtom = atom((get) => wholeRules(get(rulesSlice.atom)));
export const rulesInForceAtom = atom((get): RulesInForce => ({ ...get(rulesAtom), tags: get(tagsAtom) }));

export const setRules = defineCommand(
  'set-rules',
  { rules: v.partial(rulesSchema) },
  ({ rules }, { draft }) => void Object.assign(rulesSlice.of(draft), rules),
  { replaces: ({ rules }, get) => fieldsOf(get(rulesSlice.atom), rules) },
);
