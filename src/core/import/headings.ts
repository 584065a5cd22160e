// Lines and cells that sort a list, and name nobody.
import type { Finder } from '../roster/finder/finder.ts';
import { fold } from '../roster/fold.ts';
import { stanceIn, stanceOf, stanceOfSign, type Stance } from './marks.ts';
import { isNameHeading, traitIn } from './vocabulary.ts';

const TIER = /^(s{1,3}|[a-f])[+-]*$|^(tier|rank)[ -]?\S{1,3}$|\b(tier|rank)s?$|\btier ?list|(ランク|ティア)$/;

const OWN_LIST = /^(my|mis?|meus?|minhas?) (units|characters|box|roster|unidades|personajes|personagens)$|^total$/;

const wordsOf = (heading: string): string =>
  /[\p{L}\p{N}](.*[\p{L}\p{N}+]|\+*)/u.exec(fold(heading).replace(/\(\d[\d/ ]*\)/, ''))?.[0] ?? '';

/** The color, class or rarity that a heading is: "Red" in "Red units (12)". */
export function traitWordOf(heading: string): string | undefined {
  const word = wordsOf(heading).replace(/ ?(units?|characters?)$|s$/, '');
  return traitIn(word) ? word : undefined;
}

/** A heading that says what kind the names under it are: "S Tier", "A+" or "Defenders". */
export const isGroupHeading = (text: string): boolean => TIER.test(wordsOf(text)) || traitWordOf(text) !== undefined;

/** The same, or one that only says that they are names. */
export const isHeading = (text: string): boolean =>
  isGroupHeading(text) || isNameHeading(text) || OWN_LIST.test(wordsOf(text));

/** Whether a word of a text is somebody's name, and no guess at one. */
export function namesPerson(text: string, finder: Finder): boolean {
  const { by, guessed } = finder.find(text);
  return by !== 'title' && guessed.length === 0;
}

/** What a heading such as "Have" or "Units I still need:" says of the names under it. */
export function sectionOf(text: string, finder: Finder): Stance | undefined {
  const stance = stanceIn(text);
  if (!stance) return stanceOfSign(text);
  return stanceOf(text) ?? (finder.find(text).by === 'title' ? stance : undefined);
}

/** Whether a line has such headings, and nothing else. */
export const isSectionLine = (cells: readonly string[], finder: Finder): boolean =>
  cells.some(Boolean) && cells.every((cell) => !cell || sectionOf(cell, finder));
