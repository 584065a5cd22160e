import type { Finder } from '../roster/finder/finder.ts';
import { traitWordOf } from './headings.ts';
import { readLeadingMark, readMark, stanceIn, stanceOf } from './marks.ts';
import { hasNames, hasTitles, namePlacesIn, shareOf, type Column } from './nameColumns.ts';
import {
  fieldsIn,
  isOtherQuestion,
  isOwnedHeading,
  isStatusHeading,
  readRarityWord,
  readStars,
  traitsIn,
  type Field,
} from './vocabulary.ts';

const SAMPLE_CELLS = 200;

const isTopRarity = (cell: string): boolean => ['EX', 'BF'].includes(readRarityWord(cell) ?? '');
const isTrait = (cell: string): boolean => {
  const { color, class: role, rarity = '' } = traitsIn(cell) ?? {};
  return Boolean(color ?? role) || isTopRarity(rarity);
};

/** Whether a cell is plainly a value, and no part of a line of names. */
export const isValue = (cell: string): boolean =>
  (isTrait(cell) && !/[()]/.test(cell)) || (!/^[a-z\d-]$/i.test(cell) && readMark(cell) !== undefined);

/** A column of stars or ranks is a rarity only if it has an EX or a BF: any unit can be trained to six stars. */
function fieldByCells(cells: readonly string[]): Field | null {
  if (shareOf(cells, (cell) => isTrait(cell) || readStars(cell)) >= 0.5) {
    const traits = cells.map((cell) => traitsIn(cell) ?? {});
    const kinds = [
      traits.some(({ color }) => color) && 'color',
      traits.some(({ class: role }) => role) && 'class',
      traits.some(({ rarity = '' }) => isTopRarity(rarity)) && 'rarity',
    ] as const;
    const [kind, another] = kinds.filter((found) => found !== false);
    return another ? 'traits' : (kind ?? null);
  }
  return shareOf(cells, (cell) => cell.startsWith('https://')) >= 0.5 ? 'image' : null;
}

/** Headings that other programs use for something else: a wheel's `color` is that of its slice. */
const CONFIRMS: Partial<Record<Field, (cell: string) => unknown>> = {
  color: (cell) => !/^(#|rgba?\()/.test(cell),
  rarity: (cell) => readRarityWord(cell) ?? readStars(cell),
  image: (cell) => /^\w+:/.test(cell),
};

/** "Obtained" may as well say how, and "Missing" may head a list of names. */
function askedBy(column: Column, finder: Finder): 'owned' | 'missing' | null {
  const { heading, cells } = column;
  const asked = isOwnedHeading(heading) ? 'owned' : stanceIn(heading);
  if (!asked || hasNames(column, finder)) return null;
  const hasMarks = cells.some((cell) => readLeadingMark(cell) ?? /^\d+$/.test(cell));
  const maySayHow = !stanceOf(heading) || (/obt|unlock|acqui|adqui|入手|獲得/i.test(heading) && !cells.includes(''));
  return hasMarks || !maySayHow ? asked : null;
}

/** Nothing but ticks and crosses. A dash or a number alone is more often a value that was not filled in. */
function isChecklist(cells: readonly string[]): boolean {
  const filled = [...new Set(cells.filter(Boolean))];
  if (['0,1', 'N,S'].includes(String(filled.sort()))) return true;
  const marks = filled.filter(readLeadingMark);
  return marks.length >= 0.75 * filled.length && marks.some((cell) => !/^([\d-]|n\/a|none|max(ed)?)$/i.test(cell));
}

/** The columns that say what is owned, though no heading does. A program's JSON has too many flags for that to be likely. */
function hasUnheadedMarks(
  { heading, cells }: Column,
  columns: readonly Column[],
  isJson: boolean,
  finder: Finder,
): boolean {
  const telling = isStatusHeading(heading) ? ['missing', 'owned'] : ['missing'];
  if (cells.some((cell) => cell && telling.includes(readMark(cell) ?? ''))) return true;
  // A heading that is merged across names and their ticks says nothing of the ticks.
  const isShared = !heading || columns.filter((other) => other.heading === heading).length > 1;
  const isOther = isJson || isOtherQuestion(heading) || traitWordOf(heading) || finder.namesTag(heading);
  return (isShared || !isOther) && isChecklist(cells);
}

/** What each column holds: by its heading where that is plain, and else by its cells. */
export function guessFields(columns: readonly Column[], isJson: boolean, finder: Finder): (Field | null)[] {
  if (columns.length === 1) return ['name'];
  const samples = columns.map(({ cells }) => cells.filter(Boolean).slice(0, SAMPLE_CELLS));
  const headed = fieldsIn(columns.map(({ heading }) => heading));
  const fields = columns.map((column, place): Field | null => {
    const field = headed.get(place) ?? askedBy(column, finder);
    const confirms = field && CONFIRMS[field];
    return !confirms || samples[place]?.some(confirms) ? field : null;
  });
  const named = new Set(fields);
  const isAsked = named.has('owned') || named.has('missing');
  for (const [place, column] of columns.entries()) {
    const byCells = fields[place] ? null : fieldByCells(samples[place] ?? []);
    const isRepeat =
      byCells !== 'traits' && (named.has(byCells) || (column.heading !== '' && fields.includes(byCells)));
    if (byCells && !isRepeat) fields[place] = byCells;
    else if (!fields[place] && !(isAsked && column.heading) && hasUnheadedMarks(column, columns, isJson, finder))
      fields[place] = 'owned';
  }

  const places = namePlacesIn(columns, fields, finder);
  const names = places.flatMap((place) => columns[place] ?? []);
  return columns.map((column, place) => {
    const field = fields[place] ?? null;
    if (places.includes(place)) return 'name';
    if (field && field !== 'name') return field;
    return !named.has('title') && names.some((own) => hasTitles(column, own, finder)) ? 'title' : null;
  });
}
