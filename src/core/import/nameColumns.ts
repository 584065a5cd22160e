// Which columns of a table have its names, and their titles.
import type { Finder } from '../roster/finder/finder.ts';
import { bestOf, doubtOf } from '../roster/finder/guess.ts';
import { isGroupHeading, isHeading, sectionOf } from './headings.ts';
import { readMark } from './marks.ts';
import { isMarks, type Field } from './vocabulary.ts';

export interface Column {
  heading: string;
  cells: readonly string[];
}

const SAMPLE_CELLS = 20;
/** By how much of its cells another column must be surer than the one whose heading says "Name". */
const CLEARLY_SURER = 0.3;

export const shareOf = <T>(cells: readonly T[], holds: (cell: T) => unknown): number =>
  cells.length === 0 ? 0 : cells.filter(holds).length / cells.length;

const isText = (cell: string): boolean => /\p{L}/u.test(cell) && !/^https?:/i.test(cell) && !readMark(cell);

/** The share of some texts that name somebody. */
export const knownShareOf = (texts: readonly string[], finder: Finder): number =>
  shareOf(texts.slice(0, SAMPLE_CELLS), (text) => isText(text) && finder.find(text).by !== 'title');

const sampleOf = ({ cells }: Column): string[] =>
  [...new Set(cells.filter(Boolean))]
    .slice(0, 2 * SAMPLE_CELLS)
    .filter((cell) => !isHeading(cell))
    .slice(0, SAMPLE_CELLS);

/** Whether most of its cells name somebody. */
export const hasNames = (column: Column, finder: Finder): boolean => knownShareOf(sampleOf(column), finder) >= 0.5;

function sureShareOf(column: Column, finder: Finder): number {
  const findings = sampleOf(column).map((cell) => finder.find(cell));
  return shareOf(findings, (finding) => bestOf(finding).length === 1 && !doubtOf(finding));
}

/** The cells that two columns have side by side. */
const pairsOf = (one: Column, other: Column): (readonly [string, string])[] =>
  one.cells
    .map((cell, line) => [cell, other.cells[line] ?? ''] as const)
    .filter((pair) => pair.every(Boolean))
    .slice(0, SAMPLE_CELLS);

/** As a short name and a full one do, or an English and a Japanese one. */
function nameTheSame(one: Column, other: Column, finder: Finder): boolean {
  const pairs = pairsOf(one, other);
  const fitting = (cell: string): unknown[] => finder.find(cell).ranks.flat();
  const agree = ([own, beside]: readonly [string, string]): boolean => {
    const others = new Set(fitting(beside));
    return fitting(own).some((character) => others.has(character));
  };
  return pairs.length > 1 && shareOf(pairs, agree) > 0.5;
}

/** The places of the columns that have a list of names each. `fields` has what is known of the columns so far. */
export function namePlacesIn(columns: readonly Column[], fields: readonly (Field | null)[], finder: Finder): number[] {
  const all = columns.map((column, place) => ({ ...column, place, field: fields[place] }));
  const free = all.filter(({ field }) => !field || field === 'name' || field === 'title');
  if (free.length === 1) return free.flatMap(({ place }) => place);
  const known = free.filter((column) => hasNames(column, finder));
  const isGroup = ({ heading, cells }: Column): boolean =>
    Boolean(isGroupHeading(heading) || sectionOf(heading, finder)) && shareOf(cells.filter(Boolean), isText) >= 0.5;
  const hasDetails = fields.some((field) => field && !isMarks(field));

  const lists = [
    free.filter(({ field, cells }) => field === 'name' && cells.some(isText)),
    free.filter((column) =>
      known.includes(column)
        ? !hasDetails || !column.heading || isGroup(column)
        : isGroup(column) && known.some(isGroup),
    ),
    known.slice(0, 1),
    free
      .filter(({ cells }) => shareOf(cells.filter(Boolean), (cell) => isText(cell) && cell.length > 2) >= 0.5)
      .slice(0, 1),
    free.filter(({ cells }) => cells.some(isText)).slice(0, 1),
  ].find(({ length }) => length > 0);

  const surest = (lists ?? []).map((list) => {
    const twins = (fields.includes('title') ? [] : known).filter(
      (other) => other !== list && nameTheSame(list, other, finder),
    );
    const wanted = twins.length > 0 ? sureShareOf(list, finder) + CLEARLY_SURER : Infinity;
    return twins.find((twin) => sureShareOf(twin, finder) >= wanted) ?? list;
  });
  const isRepeat = (list: Column, index: number): boolean =>
    surest.slice(0, index).some((earlier) => earlier === list || nameTheSame(earlier, list, finder));
  return surest.flatMap((list, index) => (isRepeat(list, index) ? [] : list.place));
}

/** Whether its cells make whole names of those in `names`, whatever its heading calls them. */
export const hasTitles = (column: Column, names: Column, finder: Finder): boolean =>
  shareOf(
    pairsOf(column, names),
    ([title, name]) => !finder.whollyNamed(name) && finder.whollyNamed(`${title} ${name}`),
  ) >= 0.5;
