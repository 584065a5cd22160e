import * as v from 'valibot';
import { cardSchema, type Unit } from './character.ts';
import rows from './units.json' with { type: 'json' };

const rowSchema = v.object({
  ...v.pick(cardSchema, ['id', 'name', 'color', 'class', 'rarity']).entries,
  title: v.string(),
  person: v.optional(v.string()),
  featured: v.optional(v.boolean(), false),
  ja: v.optional(v.string()),
});

/** The game's units, newest first, as players look for them. */
export const bundledUnits: readonly Unit[] = v
  .parse(v.array(rowSchema), rows)
  .map(({ title, name, person = name, featured, ja, ...facts }) => ({
    ...facts,
    name: `${title} ${name}`.trim(),
    titleLength: title.length,
    ...(ja && { nameJa: ja }),
    people: person.split(' & '),
    weight: 1,
    isFeatured: featured,
  }))
  .reverse();
