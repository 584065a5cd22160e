import { atom, type Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand } from '../command.ts';
import { LIMITS } from '../limits.ts';
import { CLASSES, COLORS, RARITIES, type Character } from '../roster/character.ts';
import { rosterAtom } from '../roster/library.ts';
import { finderAtom, searchIn } from '../roster/search.ts';
import { TAG_GROUPS } from '../roster/tags.ts';
import { defineSlice } from '../slice.ts';

/** No two groups have a value in common, so the value alone names a chip. */
export const CHIP_GROUPS = { color: COLORS, class: CLASSES, rarity: RARITIES, ...TAG_GROUPS };
const GROUPS = Object.values(CHIP_GROUPS);
export const chipSchema = v.picklist(GROUPS.flat());
export type Chip = v.InferOutput<typeof chipSchema>;

const LISTS = ['included', 'excluded'] as const;
const chipStateSchema = v.picklist(['off', ...LISTS]);
export type ChipState = v.InferOutput<typeof chipStateSchema>;

const searchSchema = v.pipe(v.string(), v.maxLength(LIMITS.nameLength));
export const filtersSchema = v.object({
  search: searchSchema,
  included: v.array(chipSchema),
  excluded: v.array(chipSchema),
});
export type Filters = v.InferOutput<typeof filtersSchema>;

export const NO_FILTERS: Filters = { search: '', included: [], excluded: [] };
export const filtersSlice = defineSlice({ name: 'filters', schema: filtersSchema, initial: NO_FILTERS });

export function withChip(filters: Filters, chip: Chip, state: ChipState): Filters {
  const chipsIn = (list: (typeof LISTS)[number]): Chip[] =>
    chipSchema.options.filter((value) => (value === chip ? state === list : filters[list].includes(value)));
  return { ...filters, included: chipsIn('included'), excluded: chipsIn('excluded') };
}

const has = (character: Character, chip: Chip): boolean =>
  character.color === chip ||
  character.class === chip ||
  character.rarity === chip ||
  character.tags.some((tag) => tag === chip);

/** Included chips combine as OR within a group, and the groups as AND. An excluded chip rules out all that have it. */
export function chipMatcher({ included, excluded }: Filters): (character: Character) => boolean {
  const groups = GROUPS.map((group) => group.filter((chip) => included.includes(chip))).filter(({ length }) => length);
  return (character) =>
    groups.every((group) => group.some((chip) => has(character, chip))) &&
    !excluded.some((chip) => has(character, chip));
}

/** Those of some characters that some filters let through. */
export const matchesIn = (get: Getter, characters: readonly Character[], filters: Filters): Character[] =>
  searchIn(characters, filters.search, () => get(finderAtom)).found.filter(chipMatcher(filters));

export const searchedAtom = atom((get) =>
  searchIn(get(rosterAtom), get(filtersSlice.atom).search, () => get(finderAtom)),
);

/** The roster's characters that search and chips let through. */
export const matchesAtom = atom(
  (get): ReadonlySet<Character> => new Set(get(searchedAtom).found.filter(chipMatcher(get(filtersSlice.atom)))),
);

export const FILTER_COMMANDS = [
  defineCommand(
    'set-search',
    { search: searchSchema },
    ({ search }, { draft }) => {
      filtersSlice.of(draft).search = search;
    },
    { replaces: (_command, get) => get(filtersSlice.atom).search },
  ),

  defineCommand(
    'set-chip',
    { chip: chipSchema, state: chipStateSchema },
    ({ chip, state }, { get, draft }) => {
      Object.assign(filtersSlice.of(draft), withChip(get(filtersSlice.atom), chip, state));
    },
    { replaces: ({ chip }, get) => LISTS.map((list) => get(filtersSlice.atom)[list].includes(chip)) },
  ),

  defineCommand('clear-filters', {}, (_command, { draft }) => void Object.assign(filtersSlice.of(draft), NO_FILTERS), {
    replaces: (_command, get) => get(filtersSlice.atom),
  }),
] as const;
