// The file of the game's units, tags, nicknames and emblems.
import * as v from 'valibot';
import { LIMITS } from '../../limits.ts';
import { cardSchema, idSchema, nameSchema, tagIdSchema } from '../character.ts';

export const GAME_DATA_FORMAT = 'opbr-game-data';
export const GAME_DATA_FORMAT_VERSION = 1;

export const TAG_GROUPS = ['crew', 'power', 'sea', 'kind'] as const;

const listOf = <Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> => v.pipe(v.array(item), v.maxLength(most));

/** The name of an icon of game-icons.net. */
const iconSchema = v.optional(idSchema);
const nicknamesSchema = v.optional(listOf(nameSchema, LIMITS.nicknames));

const tagSchema = v.strictObject({
  id: tagIdSchema,
  group: v.picklist(TAG_GROUPS),
  /** The watermark of its units' emblems. */
  icon: iconSchema,
  /** By language. */
  names: v.objectWithRest({ en: nameSchema }, nameSchema),
});
export type TagInfo = v.InferOutput<typeof tagSchema>;

const unitSchema = v.strictObject({
  /** Given only where the name has been corrected, as an id never changes. */
  id: v.optional(idSchema),
  title: v.pipe(v.string(), v.maxLength(LIMITS.nameLength)),
  name: nameSchema,
  /** Who it is, where the name does not say so. */
  person: v.optional(nameSchema),
  ...v.pick(cardSchema, ['color', 'class', 'rarity']).entries,
  featured: v.optional(v.boolean()),
  ja: v.optional(nameSchema),
  tags: listOf(tagIdSchema, LIMITS.tags),
  /** In place of its person's. */
  icon: iconSchema,
});

export const gameDataSchema = v.strictObject({
  $schema: v.optional(v.string()),
  format: v.literal(GAME_DATA_FORMAT),
  formatVersion: v.literal(GAME_DATA_FORMAT_VERSION),
  /** The day of the last change, and a letter for a second change on that day. As texts, later ones are greater. */
  version: v.pipe(v.string(), v.regex(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])[a-z]?$/)),
  tags: listOf(tagSchema, LIMITS.tags),
  people: listOf(v.strictObject({ name: nameSchema, icon: iconSchema, nicknames: nicknamesSchema }), LIMITS.gameUnits),
  /** Phrases of titles. The first one with an icon that a title has gives its emblem's seal. */
  titles: listOf(
    v.strictObject({ phrase: nameSchema, icon: iconSchema, nicknames: nicknamesSchema }),
    LIMITS.gameUnits,
  ),
  /** The oldest first. A box code goes by their places, so none ever moves. */
  units: listOf(unitSchema, LIMITS.gameUnits),
});
export type GameData = v.InferOutput<typeof gameDataSchema>;
