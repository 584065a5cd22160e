import type { Refusal } from '../refusal.ts';
import type { Finder } from '../roster/finder/finder.ts';
import { isHeading, isSectionLine, sectionOf, traitWordOf } from './headings.ts';
import { readMark, splitMark, type OwnMark, type Stance } from './marks.ts';
import { missingReader, ownedReader, ownershipOf, ownMarkReader, type Ownership } from './ownership.ts';
import type { Line, Table } from './table.ts';
import { traitsIn, type Field } from './vocabulary.ts';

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

/** A column of names with the columns that belong to it. Checklists that stand side by side are a list each. */
interface List {
  namePlace: number;
  places: number[];
}

const isMarks = (field: Field | null | undefined): boolean => field === 'owned' || field === 'missing';

/** A column belongs to the names before it or, if one of its kind leads the table, to those after it. */
function listsOf(fields: Table['fields']): List[] {
  const namePlaces = [...fields.keys()].filter((place) => fields[place] === 'name');
  const [first = -1] = namePlaces;
  function namePlaceOf(place: number): number {
    const before = namePlaces.filter((own) => own <= place).at(-1);
    const after = namePlaces.find((own) => own >= place);
    return (fields.indexOf(fields[place] ?? null) < first ? (after ?? before) : before) ?? first;
  }
  return (namePlaces.length > 0 ? namePlaces : [first]).map((namePlace) => ({
    namePlace,
    places: [...fields.keys()].filter((place) => namePlaceOf(place) === namePlace),
  }));
}

function cellsOf({ cells }: Line, { places }: List, fields: Table['fields']): Cells {
  const read: Cells = {};
  for (const place of places) {
    const [cell, field] = [cells[place], fields[place]];
    if (!cell || !field || field === 'owned' || field === 'missing') continue;
    const isTraits = field === 'traits' || field === 'color' || field === 'class' || field === 'rarity';
    const traits = isTraits ? traitsIn(cell) : undefined;
    Object.assign(read, { ...(traits ?? (field === 'traits' ? {} : { [field]: cell })), ...read });
  }
  return read;
}

/** The heading in a line that starts a section of this list. One that stands alone is for all the lists. */
function sectionHeadingIn({ cells }: Line, list: List, { fields }: Table, finder: Finder): string | undefined {
  const name = cells[list.namePlace];
  if (name && sectionOf(name, finder)) return name;
  if (!isSectionLine(cells, finder)) return undefined;
  const headings = cells.map((cell, place) => (isMarks(fields[place]) ? '' : cell));
  const [only, another] = new Set(headings.filter(Boolean));
  return another ? list.places.map((place) => headings[place]).find(Boolean) : only;
}

interface Unmarked {
  row: Row;
  cells: Line['cells'];
  own: OwnMark | undefined;
  section: Ownership | undefined;
}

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
    const row = { id: line.id, ...read, line: line.line, fault, isSetOff, isExported, under };
    const isCharacter = Boolean(read.color && read.color !== read.name && read.class);
    const opening = isCharacter ? undefined : sectionHeadingIn(line, list, table, finder);
    if (opening) section = sectionAfter(opening, sectionOf(opening, finder), section);
    else if (isSetOff && !isHeading(read.name ?? '')) section = sectionAfter(read.name ?? '', undefined, section);
    if (opening) return { row: { ...row, name: opening, isSection: true }, cells: [], own: undefined, section };
    // Lists that stand side by side end on different lines.
    const lacksName = isOnlyList && (fault ?? read.title ?? read.color ?? read.class ?? read.id);
    if (!read.name && !lacksName) return [];
    const isExact = isExported || line.own || line.id || !read.name || finder.named(read.name);
    const { name = read.name, own = line.own } = isExact ? {} : splitMark(read.name ?? '', finder);
    return { row: { ...row, name }, cells, own, section };
  });
}

interface MarkColumn {
  place: number;
  heading: string;
  read(cell: string): boolean | null | undefined;
}

/** Marks that stand only between lists, with no heading, may be those of the list on either side. */
function isEitherSides({ fields, headings }: Table, place: number): boolean {
  const outside = [...fields.slice(0, fields.indexOf('name')), ...fields.slice(fields.lastIndexOf('name'))];
  return !headings[place] && !outside.some(isMarks);
}

function markColumnOf(table: Table, place: number, lines: readonly Pick<Line, 'cells'>[]): MarkColumn {
  const [heading, all] = [table.headings[place] ?? '', lines.map(({ cells }) => cells[place] ?? '')];
  const read = table.fields[place] === 'owned' ? ownedReader(heading, all, table.unit === 'entry') : missingReader(all);
  return {
    place,
    heading,
    read: isEitherSides(table, place) ? (cell) => (read(cell) === false ? null : undefined) : read,
  };
}

function rowsOf(table: Table, list: List, finder: Finder): Row[] {
  const { fields, lines, explained = new Map() } = table;
  const unmarked = unmarkedRowsOf(table, list, finder);
  const named = unmarked.filter(({ row }) => !row.isSection);
  const readOwn = ownMarkReader(named.map(({ own }) => own));
  const markPlaces = [...fields.keys()].filter((place) => isMarks(fields[place]));
  const columns = markPlaces
    .filter((place) => list.places.includes(place) || (place === list.namePlace - 1 && isEitherSides(table, place)))
    .map((place) => markColumnOf(table, place, named));
  // Beside lists that have ticks, one with no marks at all may be a list of which nothing is owned.
  const lacksTicks =
    !columns.some(({ place }) => named.some(({ cells }) => cells[place])) &&
    markPlaces.some((place) => lines.some(({ cells }) => readMark(cells[place] ?? '') === 'yes'));

  return unmarked.map(({ row, cells, own, section }) => {
    const readings = [
      { isOwned: readOwn(own), heading: '', text: own?.text ?? '' },
      ...columns.map(({ place, heading, read }) => ({
        isOwned: read(cells[place] ?? ''),
        heading,
        text: cells[place] ?? '',
      })),
      ...(lacksTicks ? [{ isOwned: null, heading: table.headings[list.namePlace] ?? '', text: '' }] : []),
      // Under "Have", a unit's own mark still decides.
      ...(section && !section.isOwned ? [section] : []),
    ];
    return { ...row, ownership: ownershipOf(readings, explained) };
  });
}

/** A row for each name in the table, line by line, by what its columns are read as. */
export const readRows = (table: Table, finder: Finder): Row[] =>
  listsOf(table.fields)
    .flatMap((list) => rowsOf(table, list, finder))
    .sort((a, b) => a.line - b.line);
