import * as v from 'valibot';
import { LIMITS } from '../limits.ts';
import { refuse, Refused, type Refusal } from '../refusal.ts';
import { RARITIES, webAddressSchema, weightSchema, type Rarity } from '../roster/character.ts';
import { cleanName } from '../roster/cleanName.ts';
import { fold } from '../roster/fold.ts';
import type { TagInfo } from '../roster/game/gameData.ts';
import type { Details } from '../roster/library.ts';
import type { Row } from './readRows.ts';
import { readClass, readColor, readRarityWord, readStars, traitIn } from './vocabulary.ts';

/** What a row says about its character. */
export type Stated = Partial<Details> & { name: string };

/** A weight is rounded to two decimals. In "1,000" the comma marks thousands. "1.000" may be either, and is NaN. */
export function weightIn(text: string): number {
  const digits = fold(text)
    .replace(/^([1-9]\d{0,2})[, ](?=\d{3}(\.|$))/, '$1')
    .replace(',', '.');
  const [, value, divisor = '1'] = /^(\d*\.?\d+(?:e[+-]?\d+)?)(?:[/⁄](\d+))?$/.exec(digits) ?? [];
  return /^[1-9]\d{0,2}\.\d{3}$/.test(digits) ? NaN : Number((Number(value) / Number(divisor)).toFixed(2));
}

function readWeight(text: string): number {
  const weight = weightIn(text);
  if (v.is(weightSchema, weight)) return weight;
  refuse('weight-unreadable', { text, least: LIMITS.minWeight, most: LIMITS.maxWeight });
}

/** Five or six stars are a player's training, and say nothing of the rarity. */
function readRarity(text: string): Rarity | undefined {
  const stars = readStars(text);
  if (stars) return RARITIES.find((rarity) => rarity === String(stars));
  return readRarityWord(text) ?? refuse('rarity-unknown', { text });
}

/** The address of an emblem, as `results` has it, is no image of the user's own. */
function readImage(text: string): string | undefined {
  if (text.startsWith('https://') && v.is(webAddressSchema, text)) return text;
  if (text.includes('/characters/jpg/')) return undefined;
  refuse('image-address-unusable', { address: text.slice(0, 60), most: LIMITS.imageUrlLength });
}

/** Undoes the apostrophe that keeps a spreadsheet from reading a name as a formula. */
const unguarded = (name: string): string => name.replace(/^'(?='*[=+\-@])/, '');

export const nameOf = ({ title = '', name = '' }: Row): string =>
  `${name.startsWith(title) ? '' : title} ${unguarded(name)}`.trim();

/** Moves traits that are set off at a name's end, as in "Kaya - Defender" or "Kaido (Blue, EX)", to their own cells. */
export function withTraitsApart(row: Row): Row {
  const [, name = '', last = ''] =
    /^(.*[^\s,/|:([–—-])\s*(?:[,/|:([–—]|\s-)\s*([^,/|:([–—]+?)[)\]]?$/.exec(row.name ?? '') ?? [];
  const traits = last.split(' ').map((word) => [traitIn(word), word] as const);
  if (traits.some(([trait]) => !trait || row[trait])) return row;
  return withTraitsApart({ ...row, ...Object.fromEntries(traits), name });
}

const READERS = {
  color: (text) => readColor(text) ?? refuse('color-unknown', { text }),
  class: (text) => readClass(text) ?? refuse('class-unknown', { text }),
  rarity: readRarity,
  weight: readWeight,
  image: readImage,
  person: (text) => cleanName(unguarded(text)),
} satisfies { [Field in keyof Details]?: (text: string) => Details[Field] | undefined };
const CHECKED_FIELDS = Object.keys(READERS) as (keyof typeof READERS)[];

/**
 * The details that a row states, without those that make no sense, and what is odd about the first of them. It throws if
 * the name is of no use.
 */
export function readDetails(row: Row, knownTags: readonly TagInfo[]): { stated: Stated; oddity: Refusal | undefined } {
  const name = cleanName(nameOf(row));
  if (name.includes('\ufffd')) refuse('name-garbled', { name });
  if (row.fault) return { stated: { name }, oddity: row.fault };
  const stated: Stated = { name };
  let oddity: Refusal | undefined;
  for (const field of CHECKED_FIELDS) {
    try {
      const value = row[field] && READERS[field](row[field]);
      if (value) Object.assign(stated, { [field]: value });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      oddity ??= error.refusal;
    }
  }
  const typedTags = row.tags?.toLowerCase().split(/[\s,;]+/);
  const tags = typedTags ? knownTags.flatMap(({ id }) => (typedTags.includes(id) ? id : [])) : [];
  return { stated: tags.length > 0 ? { ...stated, tags } : stated, oddity };
}
