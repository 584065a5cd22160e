import * as v from 'valibot';
import { InputError, LIMITS } from '../limits.ts';
import { CLASSES, COLORS, RARITIES, webAddressSchema, weightSchema } from '../roster/character.ts';
import { fold } from '../roster/fold.ts';
import type { Details } from '../roster/library.ts';
import { cleanName } from '../roster/rosterCommands.ts';
import type { Row } from './readRows.ts';
import { readClass, readColor, readRarity } from './vocabulary.ts';

function readChoice<T>(text: string, what: string, read: (text: string) => T | undefined, allowed: readonly T[]): T {
  const value = read(text);
  if (value === undefined)
    throw new InputError(
      `“${text}” is not a ${what}. Use ${allowed.slice(0, -1).join(', ')} or ${String(allowed.at(-1))}.`,
    );
  return value;
}

/** Two decimals at most, which keeps "1,000" and "1.000" from being read as 1. */
function readWeight(text: string): number {
  const digits = fold(text).replace(',', '.');
  const weight = /^\d*(\.\d{1,2})?(e[+-]?\d+)?$/.test(digits) ? Number(digits) : NaN;
  if (v.is(weightSchema, weight)) return weight;
  throw new InputError(
    `“${text}” is not a weight. Use a number from ${LIMITS.minWeight} to ${LIMITS.maxWeight}, with at most two decimals and no thousands mark.`,
  );
}

export const isUsableImage = (text: string): boolean => text.startsWith('https://') && v.is(webAddressSchema, text);

/** Undoes the apostrophe that keeps a spreadsheet from reading a name as a formula. */
const unguarded = (name: string): string => name.replace(/^'(?='*[=+\-@])/, '');

/** The details that a row states. Throws, with the cause, if one of them makes no sense. */
export function readDetails({
  fault,
  title,
  name,
  color,
  class: role,
  rarity,
  weight,
  image,
}: Row): Partial<Details> & { name: string } {
  if (fault) throw new InputError(fault);
  if (name?.includes('\ufffd'))
    throw new InputError(`“${name}” has letters that could not be read. Choose another text encoding.`);
  return {
    name: cleanName(`${title && name && !name.startsWith(title) ? title : ''} ${unguarded(name ?? '')}`),
    ...(color && { color: readChoice(color, 'color', readColor, COLORS) }),
    ...(role && { class: readChoice(role, 'class', readClass, CLASSES) }),
    ...(rarity && { rarity: readChoice(rarity, 'rarity', readRarity, RARITIES) }),
    ...(weight && { weight: readWeight(weight) }),
    ...(image && isUsableImage(image) && { image }),
  };
}
