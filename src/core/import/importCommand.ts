import * as v from 'valibot';
import { defineCommand } from '../command.ts';
import { idSchema } from '../roster/character.ts';
import {
  checkWeight,
  editsSchema,
  newCharacterId,
  saveCharacters,
  typedDetailsSchema,
} from '../roster/characterCommands.ts';
import { fold } from '../roster/fold.ts';
import { catalogAtom, weightsSchema, type Details } from '../roster/library.ts';
import { addRoster } from '../roster/rosterCommands.ts';

/** Makes a new roster and switches to it. A member is a known character's id, or the details of a new one. */
export const importRoster = defineCommand(
  'import-roster',
  {
    name: v.string(),
    members: v.array(v.union([idSchema, typedDetailsSchema])),
    weights: v.optional(weightsSchema),
    edits: editsSchema,
  },
  ({ name, members, weights, edits }, context) => {
    // Another window may have added one of the new characters since the preview was made.
    const known = new Map([...context.get(catalogAtom).values()].map(({ id, name: taken }) => [fold(taken), id]));
    const added = new Map<string, Details>();
    const rosterWeights = { ...weights };
    const ids = members.map((member, place) => {
      if (typeof member === 'string') return member;
      const knownId = known.get(fold(member.name));
      const id = knownId ?? newCharacterId(context, place);
      // A list's weight is its roster's own, for a new character too.
      if (!knownId) added.set(id, { ...member, weight: 1 });
      if (member.weight !== 1) rosterWeights[id] = checkWeight(member.weight);
      return id;
    });
    saveCharacters(context, edits, added);
    addRoster(context, name, ids, rosterWeights);
  },
);
