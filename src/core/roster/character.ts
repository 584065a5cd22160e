import * as v from 'valibot';
import { LIMITS } from '../limits.ts';

export const COLORS = ['Red', 'Blue', 'Green', 'Dark', 'Light'] as const;
export const CLASSES = ['Attacker', 'Defender', 'Runner'] as const;
export const RARITIES = ['EX', 'BF', '4', '3', '2'] as const;

export type Color = (typeof COLORS)[number];
export type CharacterClass = (typeof CLASSES)[number];
export type Rarity = (typeof RARITIES)[number];

/** What a character without a stated rarity has. */
export const PLAIN_RARITY: Rarity = '4';
export const OWN_ID_PREFIX = 'own-';

export const idSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,100}$/));
/** It starts with a small letter, and so is no color, class or rarity. */
export const tagIdSchema = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]{0,39}$/));
export const nameSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(LIMITS.nameLength));
export const artIdSchema = v.pipe(v.string(), v.regex(/^art-[0-9a-f-]{36}$/));
export const webAddressSchema = v.pipe(v.string(), v.maxLength(LIMITS.imageUrlLength), v.regex(/^https?:\/\/\S+$/));
export const weightSchema = v.pipe(v.number(), v.minValue(LIMITS.minWeight), v.maxValue(LIMITS.maxWeight));

/** A tag's name in each language that the game data has it in. */
export const tagNamesSchema = v.record(v.string(), nameSchema);

/** Any character of the card's color and class or, with a `crew`, of that. */
const kindSchema = v.object({ crew: v.optional(tagNamesSchema) });

/** All that is needed to picture a character, or a kind of character. */
export const cardSchema = v.object({
  id: idSchema,
  name: nameSchema,
  /** How much of the name is its title: 9 for "Gear Five Monkey D. Luffy". */
  titleLength: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.nameLength)),
  nameJa: v.optional(nameSchema),
  color: v.picklist(COLORS),
  class: v.picklist(CLASSES),
  rarity: v.picklist(RARITIES),
  /** Shown in place of the emblem: the id of the user's own art, or a web address. */
  image: v.optional(v.union([artIdSchema, webAddressSchema])),
  /** It is newer than the build, which has no emblem for it. */
  hasPlainEmblem: v.optional(v.literal(true)),
  /** A kind has no rarity, and a crew no color or class. Those fields then only choose its frame and its effects. */
  kind: v.optional(kindSchema),
});
export type Card = v.InferOutput<typeof cardSchema>;

export interface Character extends Card {
  /** Who this is a version of. A duo has two. */
  people: readonly string[];
  tags: readonly string[];
  /** The user's own names for it. */
  nicknames: readonly string[];
  weight: number;
}

export interface Unit extends Character {
  isFeatured: boolean;
  /** Its emblem's, in place of its person's. */
  icon?: string | undefined;
}

/** People are written as one text, with "&" between those of a duo. */
export const peopleOf = (person: string): string[] => person.split(/\s*[&＆]\s*/).filter(Boolean);
export const personOf = ({ people }: Pick<Character, 'people'>): string => people.join(' & ');

export function toCard(card: Card): Card {
  const { id, name, titleLength, nameJa, color, class: role, rarity, image, hasPlainEmblem, kind } = card;
  const optional = { ...(nameJa && { nameJa }), ...(image && { image }), ...(hasPlainEmblem && { hasPlainEmblem }) };
  return { id, name, titleLength, color, class: role, rarity, ...optional, ...(kind && { kind }) };
}

/** The title, and the name that goes under it. A Japanese name is not split. */
export function namesOf(card: Card, language: 'en' | 'ja' = 'en'): { title: string; name: string } {
  if (language === 'ja' && card.nameJa) return { title: '', name: card.nameJa };
  return { title: card.name.slice(0, card.titleLength).trim(), name: card.name.slice(card.titleLength).trim() };
}

/** What a reveal makes of a rarity. */
export type Tier = 'stars' | 'BF' | 'EX';
export const tierOf = ({ rarity }: Pick<Card, 'rarity'>): Tier =>
  rarity === 'EX' || rarity === 'BF' ? rarity : 'stars';

export const rarityLabel = (rarity: Rarity): string => (rarity === 'EX' || rarity === 'BF' ? rarity : `${rarity}★`);
/** What a card has in its corner. A kind has no rarity. */
export const markOf = ({ rarity, kind }: Card): string => (kind ? '?' : rarityLabel(rarity));
/** Whether its color and its class say anything about what is played. */
export const hasTraits = ({ kind }: Card): boolean => !kind?.crew;
export const isArtId = (image: string | undefined): image is `art-${string}` => v.is(artIdSchema, image);
export const isOwnCharacter = (card: Pick<Card, 'id'>): boolean => card.id.startsWith(OWN_ID_PREFIX);

export const plainEmblemId = (color: Color, role: CharacterClass): string => `plain-${color}-${role}`.toLowerCase();
export const isPlainEmblemId = (id: string): boolean =>
  COLORS.some((color) => CLASSES.some((role) => id === plainEmblemId(color, role)));

type Emblazoned = Pick<Card, 'id' | 'color' | 'class' | 'hasPlainEmblem'>;

const emblemIdOf = (card: Emblazoned): string =>
  isOwnCharacter(card) || card.hasPlainEmblem ? plainEmblemId(card.color, card.class) : card.id;

export const emblemPath = (card: Emblazoned): string => `/characters/jpg/${emblemIdOf(card)}.jpg`;
/** The same emblem with its ground and its figure apart, for the cards. */
export const layersPath = (card: Emblazoned): string => `/characters/layers/${emblemIdOf(card)}.webp`;

export function absolutePath(path: string, siteUrl: string): string {
  return path.startsWith('http') ? path : siteUrl + path.slice(1);
}

export const fullNameOf = ({ name, nameJa }: Pick<Card, 'name' | 'nameJa'>, names: 'en' | 'ja'): string =>
  (names === 'ja' && nameJa) || name;
