import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { optionsSlice } from '../pool/choices.ts';
import { portsAtom } from '../ports.ts';
import { versionedSlice } from '../storage/slice.ts';
import { cardSchema, idSchema, isArtId, nameSchema, weightSchema, type Character, type Unit } from './character.ts';

/** What a user can set on a character. */
export const detailsSchema = v.object({
  ...v.pick(cardSchema, ['name', 'color', 'class', 'rarity', 'image']).entries,
  weight: weightSchema,
});
export type Details = v.InferOutput<typeof detailsSchema>;

const rosterSchema = v.object({ id: idSchema, name: nameSchema, members: v.array(idSchema) });
export type Roster = v.InferOutput<typeof rosterSchema>;

const librarySchema = v.object({
  rosters: v.array(rosterSchema),
  own: v.array(v.object({ id: idSchema, ...detailsSchema.entries })),
  /** Only the fields that differ from the bundled unit, so that corrections to the others still arrive. */
  edits: v.record(idSchema, v.partial(detailsSchema)),
});
export type Library = v.InferOutput<typeof librarySchema>;

export const librarySlice = versionedSlice('opbrLibrary', librarySchema, { rosters: [], own: [], edits: {} });

const ownAtom = atom((get) => get(librarySlice.atom).own);
const editsAtom = atom((get) => get(librarySlice.atom).edits);

/** A typed name is split where it ends with a person the game knows. */
function splitName(name: string, people: readonly string[]): Pick<Character, 'titleLength' | 'people'> {
  const person = people.find((known) => name === known || name.endsWith(` ${known}`));
  return person ? { titleLength: name.length - person.length, people: [person] } : { titleLength: 0, people: [name] };
}

function applyEdit(unit: Unit, edit: Partial<Details> | undefined, people: readonly string[]): Character {
  if (!edit) return unit;
  const titleLength = edit.name ? splitName(edit.name, people).titleLength : unit.titleLength;
  return { ...unit, ...edit, titleLength };
}

/** Every character by id: the user's own, then the bundled units with the user's edits. */
export const catalogAtom = atom((get): ReadonlyMap<string, Character> => {
  const { units } = get(portsAtom);
  const edits = get(editsAtom);
  const people = [...new Set(units.flatMap((unit) => unit.people))].sort((a, b) => b.length - a.length);
  const characters = [
    ...get(ownAtom).map((own) => ({ ...own, ...splitName(own.name, people) })),
    ...units.map((unit) => applyEdit(unit, edits[unit.id], people)),
  ];
  return new Map(characters.map((character) => [character.id, character]));
});

export function resolve(catalog: ReadonlyMap<string, Character>, ids: readonly string[]): Character[] {
  return ids.flatMap((id) => catalog.get(id) ?? []);
}

export const isBuiltIn = (rosterId: string): boolean => rosterId === 'featured' || rosterId === 'full';

const builtInRostersAtom = atom((get): [Roster, Roster] => {
  const { units } = get(portsAtom);
  return [
    { id: 'featured', name: 'Featured', members: units.filter((unit) => unit.isFeatured).map((unit) => unit.id) },
    { id: 'full', name: 'Full game', members: units.map((unit) => unit.id) },
  ];
});

export const rostersAtom = atom((get): Roster[] => [...get(builtInRostersAtom), ...get(librarySlice.atom).rosters]);

export const currentRosterAtom = atom((get): Roster => {
  const { rosterId } = get(optionsSlice.atom);
  return get(rostersAtom).find((roster) => roster.id === rosterId) ?? get(builtInRostersAtom)[0];
});

/** The characters of the current roster. */
export const rosterAtom = atom((get) => resolve(get(catalogAtom), get(currentRosterAtom).members));

/** The ids of all own art in use. */
export const artIdsAtom = atom((get): string[] => [
  ...new Set([...get(catalogAtom).values()].map(({ image }) => image).filter(isArtId)),
]);
