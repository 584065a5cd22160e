import { dequal } from 'dequal/lite';
import type { Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand, fieldsOf, type Context } from '../command.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { idSchema, isOwnCharacter, OWN_ID_PREFIX, personOf, weightSchema, type Character } from './character.ts';
import { cleanName } from './cleanName.ts';
import { fold } from './fold.ts';
import { unitsAtom } from './game/gameSlice.ts';
import { catalogAtom, detailsSchema, isBuiltIn, librarySlice, type Catalog, type Details } from './library.ts';
import { addMembers, addRoster, findRoster, idFrom, removeMembers } from './rosterCommands.ts';

const UNIT_FIELDS = ['name', 'color', 'class', 'rarity', 'image', 'weight', 'nicknames'] as const;
const OWN_FIELDS = [...UNIT_FIELDS, 'person', 'tags'] as const;

/** What is typed may be anything, so that a bad value is refused with its own reason. */
export const typedDetailsSchema = v.object({
  ...detailsSchema.entries,
  name: v.string(),
  weight: v.union([v.number(), v.nan()]),
  nicknames: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  person: v.optional(v.string()),
});

/** The fields to change, by character id. An image of null brings the emblem back. */
export const editsSchema = v.record(
  idSchema,
  v.partial(v.object({ ...typedDetailsSchema.entries, image: v.nullable(detailsSchema.entries.image) })),
);
export type Edits = v.InferOutput<typeof editsSchema>;

/** The fields of a character that can be set, and in which `details` differs from it. */
export function differences(character: Character, details: Partial<Details>): Partial<Details> {
  const base = { ...character, person: personOf(character) };
  const fields = (isOwnCharacter(character) ? OWN_FIELDS : UNIT_FIELDS).filter(
    (field) => details[field] !== undefined && !dequal(details[field], base[field]),
  );
  return Object.fromEntries(fields.map((field) => [field, details[field]]));
}

/** The edit that leads from one state of the editor to another. */
export function editBetween(before: Details, after: Details): Edits[string] {
  const filled = ({ image, person = '', tags = [], nicknames = [], ...rest }: Details): Edits[string] => ({
    ...rest,
    image: image ?? null,
    person,
    tags,
    nicknames,
  });
  const [from, to] = [filled(before), filled(after)];
  return Object.fromEntries(
    OWN_FIELDS.flatMap((field) => (dequal(from[field], to[field]) ? [] : [[field, to[field]]])),
  );
}

export const checkWeight = (weight: number): number =>
  v.is(weightSchema, weight)
    ? weight
    : refuse('weight-out-of-range', { least: LIMITS.minWeight, most: LIMITS.maxWeight });

function checkDetails({
  image,
  person,
  nicknames = [],
  ...details
}: Omit<Details, 'image'> & { image?: string | null }): Details {
  checkWeight(details.weight);
  if (nicknames.length > LIMITS.nicknames) refuse('nicknames-too-many', { most: LIMITS.nicknames });
  return v.parse(detailsSchema, {
    ...details,
    name: cleanName(details.name),
    ...(image && { image }),
    ...(person?.trim() && { person: cleanName(person) }),
    ...(nicknames.length > 0 && { nicknames: [...new Set(nicknames.map(cleanName))] }),
  });
}

/** Lists and the stored deselections go by name, so two characters must never share one. */
function checkNames(catalog: Catalog, saved: ReadonlyMap<string, Details>): void {
  const names = new Set([...catalog.values()].filter(({ id }) => !saved.has(id)).map(({ name }) => fold(name)));
  for (const [id, { name }] of saved) {
    if (names.has(fold(name)) && name !== catalog.get(id)?.name) refuse('character-name-taken', { name });
    names.add(fold(name));
  }
}

/** If one is refused, none is saved. */
function saveDetails({ get, draft }: Context, edits: Edits, added: ReadonlyMap<string, Details> = new Map()): void {
  const catalog = get(catalogAtom);
  const { own } = get(librarySlice.atom);
  const places = new Map(own.map(({ id }, place) => [id, place]));
  const storedOf = (id: string): Details => own[places.get(id) ?? -1] ?? catalog.get(id) ?? refuse('character-gone');
  const saved = new Map([...added].map(([id, details]) => [id, checkDetails(details)]));
  for (const [id, edit] of Object.entries(edits)) saved.set(id, checkDetails({ ...storedOf(id), ...edit }));
  checkNames(catalog, saved);

  const library = librarySlice.of(draft);
  const units = new Map(get(unitsAtom).map((unit) => [unit.id, unit]));
  for (const [id, details] of saved) {
    const unit = units.get(id);
    const edit = unit && differences(unit, details);
    if (!edit) library.own[places.get(id) ?? library.own.length] = { ...details, id };
    else if (Object.keys(edit).length > 0) library.edits[id] = edit;
    else delete library.edits[id];
  }
}

/** Changes known characters and adds new ones, by id. */
export function saveCharacters(context: Context, edits: Edits, added?: ReadonlyMap<string, Details>): void {
  saveDetails(context, edits, added);
  const [{ rosters }, library] = [context.get(librarySlice.atom), librarySlice.of(context.draft)];
  // A weight that the user gives holds in every roster, also where a list had brought another.
  const weighted = Object.keys(edits).filter((id) => edits[id]?.weight !== undefined);
  for (const [place, { weights }] of rosters.entries())
    for (const id of weighted) if (weights?.[id]) delete library.rosters[place]?.weights?.[id];
}

export const newCharacterId = (context: Context, place = 0): string => `${OWN_ID_PREFIX}${idFrom(context)}-${place}`;

/** What the user has set on a character. */
function ownDetailsOf(get: Getter, characterId: string): Partial<Details> | undefined {
  const { own, edits } = get(librarySlice.atom);
  return edits[characterId] ?? own.find(({ id }) => id === characterId);
}

export const CHARACTER_COMMANDS = [
  defineCommand('edit-characters', { edits: editsSchema }, ({ edits }, context) => saveCharacters(context, edits), {
    replaces: ({ edits }, get) => Object.entries(edits).map(([id, edit]) => fieldsOf(ownDetailsOf(get, id), edit)),
  }),

  // Featured and Full game are fixed, so adding to one makes a copy of it, under `copyName`.
  defineCommand(
    'add-character',
    { details: typedDetailsSchema, rosterId: v.string(), copyName: v.string() },
    ({ details, rosterId, copyName }, context) => {
      const id = newCharacterId(context);
      saveCharacters(context, {}, new Map([[id, details]]));
      if (isBuiltIn(rosterId)) addRoster(context, copyName, [id, ...findRoster(context.get, rosterId).members]);
      else addMembers(context, rosterId, [id]);
    },
  ),

  defineCommand(
    'reset-character',
    { characterId: idSchema },
    ({ characterId }, context) => {
      const unit = context.get(unitsAtom).find(({ id }) => id === characterId) ?? refuse('character-gone');
      saveDetails(context, { [unit.id]: { ...unit, image: null } });
    },
    { replaces: ({ characterId }, get) => ownDetailsOf(get, characterId) },
  ),

  defineCommand(
    'delete-character',
    { characterId: idSchema },
    ({ characterId }, context) => {
      const { own, rosters } = context.get(librarySlice.atom);
      librarySlice.of(context.draft).own = own.filter(({ id }) => id !== characterId);
      for (const roster of rosters) removeMembers(context, roster.id, [characterId]);
    },
    { replaces: ({ characterId }, get) => ownDetailsOf(get, characterId) },
  ),
] as const;
