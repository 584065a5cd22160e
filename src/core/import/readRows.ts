import type { Refusal } from '../refusal.ts';
import type { Finder } from '../roster/finder/finder.ts';
import { isHeading, isSectionLine, sectionOf, traitWordOf } from './headings.ts';
import { ownershipReader, type Marks } from './listMarks.ts';
import { listsOf, type List } from './lists.ts';
import { splitMark, type Stance } from './marks.ts';
import type { Ownership } from './ownership.ts';
import type { Line, Table } from './table.ts';
import { isMarks, traitsIn, type Field } from './vocabulary.ts';

/** The header of the randomizer's own export. Release 1's ends at `id`. */
export const EXPORT_HEADINGS = ['name', 'color', 'class', 'rarity', 'weight', 'image', 'id', 'person', 'tags'];

type Cells = Partial<Record<Exclude<Field, 'traits' | 'owned' | 'missing'>, string>>;

/** One character as the list states it, not yet checked. */
export interface Row extends Cells {
  line: number;
  fault?: Refusal | undefined;
  isSetOff: boolean;
  /** It says whether the names under it are owned. */
  isSection?: boolean;
  /** Left out where the list does not speak of that, and so it is owned. */
  ownership?: Ownership | undefined;
  /** The color, class or rarity that its column is headed with. */
  under?: string | undefined;
  /** The randomizer wrote it, so its name is exact and its stars are a rarity. */
  isExported: boolean;
}

function cellsOf({ cells }: Line, { places }: List, fields: Table['fields']): Cells {
  const read: Cells = {};
  for (const place of places) {
    const [cell, field] = [cells[place], fields[place]];
    if (!cell || !field || isMarks(field)) continue;
    const isTraits = field === 'traits' || field === 'color' || field === 'class' || field === 'rarity';
    const traits = isTraits ? traitsIn(cell) : undefined;
    Object.assign(read, { ...(traits ?? (field === 'traits' ? {} : { [field]: cell })), ...read });
  }
  return read;
}

/** The heading in a line that starts a section of this list. One that stands alone is for all the lists. */
function sectionHeadingIn({ cells }: Line, list: List, { fields }: Table, finder: Finder): string | undefined {
  const name = cells[list.namePlace];
  if (name && sectionOf(name, finder)) return finder.named(name) ? undefined : name;
  if (!isSectionLine(cells, finder)) return undefined;
  const headings = cells.map((cell, place) => (isMarks(fields[place]) ? '' : cell));
  const [only, another] = new Set(headings.filter(Boolean));
  return another ? list.places.map((place) => headings[place]).find(Boolean) : only;
}

type Unmarked = Marks & { row: Row };

/** In a list that has such sections, a heading that is not understood may start one of either kind. */
function sectionAfter(text: string, stance: Stance | undefined, before: Ownership | undefined): Ownership | undefined {
  if (stance) return { isOwned: stance === 'owned', heading: '', text };
  return before && { isOwned: null, heading: '', text };
}

function unmarkedRowsOf(table: Table, list: List, finder: Finder): Unmarked[] {
  const { headings, fields, lines } = table;
  const isExport = EXPORT_HEADINGS.slice(0, 7).every((heading, place) => headings[place] === heading);
  const heading = headings[list.namePlace] ?? '';
  const above = [heading, table.section ?? ''].find((text) => sectionOf(text, finder)) ?? '';
  const under = traitWordOf(heading);
  const isOnlyList = fields.indexOf('name') === fields.lastIndexOf('name');
  let section = sectionAfter(above, sectionOf(above, finder), undefined);

  return lines.flatMap((line): Unmarked | [] => {
    const { cells, fault, isSetOff = false } = line;
    const read = cellsOf(line, list, fields);
    const isExported = isExport && Boolean(read.color && read.class && read.rarity && read.weight);
    const row = { ...read, line: line.line, fault, isSetOff, isExported, under };
    const isCharacter = Boolean(read.color && read.color !== read.name && read.class);
    const opening = isCharacter ? undefined : sectionHeadingIn(line, list, table, finder);
    if (opening) section = sectionAfter(opening, sectionOf(opening, finder), section);
    else if (isSetOff && !isHeading(read.name ?? '')) section = sectionAfter(read.name ?? '', undefined, section);
    if (opening) return { row: { ...row, name: opening, isSection: true }, cells: [], own: undefined, section };
    // Lists that stand side by side end on different lines.
    const lacksName = isOnlyList && (fault ?? read.title ?? read.color ?? read.class ?? read.id);
    if (!read.name && !lacksName) return [];
    const isExact = isExported || line.own !== undefined || !read.name || finder.named(read.name);
    const { name = read.name, own = line.own ?? undefined } = isExact ? {} : splitMark(read.name ?? '', finder);
    return { row: { ...row, name }, cells, own, section };
  });
}

function rowsOf(table: Table, list: List, finder: Finder): Row[] {
  const unmarked = unmarkedRowsOf(table, list, finder);
  const ownershipOf = ownershipReader(
    table,
    list,
    unmarked.filter(({ row }) => !row.isSection),
  );
  return unmarked.map((marks) => ({ ...marks.row, ownership: ownershipOf(marks) }));
}

/** A row for each name in the table, line by line, by what its columns are read as. */
export const readRows = (table: Table, finder: Finder): Row[] =>
  listsOf(table.fields)
    .flatMap((list) => rowsOf(table, list, finder))
    .sort((a, b) => a.line - b.line);
