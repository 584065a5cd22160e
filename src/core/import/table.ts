import { LIMITS } from '../limits.ts';
import { refuse, type Refusal } from '../refusal.ts';
import type { Finder } from '../roster/finder/finder.ts';
import { bare } from '../roster/fold.ts';
import { guessFields, isValue } from './guessFields.ts';
import { isGroupHeading, isSectionLine, namesPerson, sectionOf } from './headings.ts';
import type { OwnMark } from './marks.ts';
import { knownShareOf } from './nameColumns.ts';
import { fieldsIn, headingCountOf, isNameHeading, isOwnedHeading, type Field } from './vocabulary.ts';

export interface Line {
  line: number;
  cells: readonly string[];
  fault?: Refusal;
  /** It is set off as a heading is, as in "== Best ==". */
  isSetOff?: boolean;
  /** The mark that was typed with its name, or null if the line has been looked at and has none. */
  own?: OwnMark | null | undefined;
}

/** Every kind of list, once it has been cut into cells. */
export interface Table {
  title: string | null;
  /** What a line's number counts. */
  unit: 'line' | 'entry';
  /** One for each column, and empty where it has none. */
  headings: readonly string[];
  /** What each column is read as, or null if it is ignored. The user can change them. */
  fields: readonly (Field | null)[];
  lines: readonly Line[];
  /** What stands above all of it and says whether its units are owned, as a sheet's name may. */
  section?: string;
  /** What the user has said that marks mean, by their keys. Null asks about each unit. */
  explained?: ReadonlyMap<string, boolean | null>;
  /** What was not read, and why. */
  notes: Refusal[];
}

const HEADER_SEARCH_LINES = 20;

/** A value as a cell. A number that a program has worked out, such as a third, has two decimals. */
export const cellOf = (value: string | number | boolean | null): string =>
  String(typeof value === 'number' ? Number(value.toFixed(2)) : (value ?? '')).trim();

export function checkTableSize(rows: number, columns: number): void {
  if (rows > LIMITS.listRows) refuse('list-too-many-rows', { most: LIMITS.listRows, count: rows });
  if (columns > LIMITS.listColumns) refuse('list-too-many-columns', { most: LIMITS.listColumns, count: columns });
}

/** How likely a line is the header. One that is unsure of it has to be the first with several cells. */
function headerScoreOf(cells: readonly string[], isFirst: boolean, finder: Finder): number {
  const filled = [...new Set(cells.filter(Boolean))];
  const count = headingCountOf(filled);
  if (count > 0 && [...fieldsIn(filled).values()].includes('name')) return count + 1;
  if (count > 1) return count;
  if (filled.length < 2 || !isFirst) return 0;
  // "Red, Blue, Green" or "Have, Missing", each above its names.
  if (filled.every((cell) => isGroupHeading(cell) || sectionOf(cell, finder))) return 1;
  const hasHeading = count > 0 || filled.some((cell) => isOwnedHeading(cell) || sectionOf(cell, finder));
  return Number(hasHeading && !filled.some((cell) => namesPerson(cell, finder)));
}

function findHeader(lines: readonly Line[], finder: Finder): { index: number; score: number } | undefined {
  const first = lines.findIndex(({ cells }) => new Set(cells.filter(Boolean)).size > 1);
  return lines
    .slice(0, HEADER_SEARCH_LINES)
    .map(({ cells }, index) => ({ index, score: headerScoreOf(cells, index === first, finder) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)[0];
}

/** How much of a text is understood when cut this way. The separator with the best score is the file's. */
export function scoreTable(lines: readonly Line[], finder: Finder): number {
  const sample = lines.slice(0, HEADER_SEARCH_LINES).filter(({ cells }) => cells.length > 1);
  const values = sample.flatMap(({ cells }) => cells.filter(isValue)).length;
  const isRegular = 2 * values >= Math.min(lines.length, HEADER_SEARCH_LINES);
  return (findHeader(lines, finder)?.score ?? 0) * 1000 + (isRegular ? values : 0);
}

const widthOf = ({ cells }: Line): number => cells.reduce((width, cell, place) => (cell ? place + 1 : width), 0);

export function tableOf(
  headings: readonly string[],
  lines: readonly Line[],
  unit: Table['unit'],
  finder: Finder,
): Table {
  const width = lines.reduce((most, line) => Math.max(most, widthOf(line)), headings.length);
  checkTableSize(lines.length, width);
  const padded = Array.from({ length: width }, (_, place) => headings[place] ?? '');
  const telling = width > 1 ? lines.filter(({ cells }) => !isSectionLine(cells, finder)) : lines;
  const columns = padded.map((heading, place) => ({ heading, cells: telling.map(({ cells }) => cells[place] ?? '') }));
  return {
    title: null,
    unit,
    headings: padded,
    fields: guessFields(columns, unit === 'entry', finder),
    lines,
    notes: [],
  };
}

const textOf = ({ cells }: Line): string => [...new Set(cells.filter(Boolean))].join(' ');

/** Above the header too, a line may have a character or start a section. "Luffy's box" at the top is a title. */
function isPartOfList({ cells }: Line, place: number, finder: Finder): boolean {
  const findings = cells.filter(Boolean).map((cell) => finder.find(cell));
  const isNamed = findings.some(({ by, unknown }) => by !== 'title' && (place > 0 || unknown.length === 0));
  return isNamed || isSectionLine(cells, finder);
}

/** A table with its units across the top is turned, so that each has a line. Its number is then its column's. */
function upright(lines: readonly Line[], finder: Finder): readonly Line[] {
  const [heading = '', ...names] = lines[0]?.cells ?? [];
  if (!isNameHeading(heading) || names.length < 2 || knownShareOf(names, finder) < 0.8) return lines;
  return [heading, ...names].map((_, place) => ({
    line: place + 1,
    cells: lines.map(({ cells }) => cells[place] ?? ''),
  }));
}

/** Reads lines of trimmed cells, which may have a header, and a title above that. */
export function readTable(given: readonly Line[], finder: Finder): Table {
  const filled = given.filter(({ cells }) => /[\p{L}\p{N}]/u.test(cells.join('')) || isSectionLine(cells, finder));
  const lines = upright(filled, finder);
  const index = findHeader(lines, finder)?.index ?? -1;
  const header = lines[index];
  if (!header) return tableOf([], lines, 'line', finder);
  const listed = lines.slice(0, index).filter((line, place) => isPartOfList(line, place, finder));
  const above = lines
    .slice(0, index)
    .flatMap((line) => (listed.includes(line) ? [] : textOf(line)))
    .filter((text) => !text.startsWith('sep='));
  const headerText = bare(header.cells.join(''));
  const body = [...listed, ...lines.slice(index + 1)]
    .filter(({ cells }) => bare(cells.join('')) !== headerText)
    .map((line): Line => (widthOf(line) > header.cells.length ? { ...line, fault: { code: 'row-too-wide' } } : line));
  return {
    ...tableOf(header.cells, body, 'line', finder),
    title: above[0] ?? null,
    notes: above.length > 0 ? [{ code: 'lines-above-header', values: { lines: above.join(' · ') } }] : [],
  };
}
