// Where a list's marks stand: with its names, in columns, and above sections.
import type { List } from './lists.ts';
import { readMark, type OwnMark } from './marks.ts';
import { missingReader, ownedReader, ownershipOf, ownMarkReader, type Ownership } from './ownership.ts';
import type { Line, Table } from './table.ts';
import { isMarks } from './vocabulary.ts';

/** All that may say whether the unit of one line is owned. */
export interface Marks {
  cells: Line['cells'];
  own: OwnMark | undefined;
  section: Ownership | undefined;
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

/** Makes the reader of one list's ownership. It needs all of the list, as a mark means what it does among the others. */
export function ownershipReader(
  table: Table,
  list: List,
  named: readonly Marks[],
): (marks: Marks) => Ownership | undefined {
  const { fields, lines, explained = new Map() } = table;
  const readOwn = ownMarkReader(named.map(({ own }) => own));
  const markPlaces = [...fields.keys()].filter((place) => isMarks(fields[place]));
  const columns = markPlaces
    .filter((place) => list.places.includes(place) || (place === list.namePlace - 1 && isEitherSides(table, place)))
    .map((place) => markColumnOf(table, place, named));
  // Beside lists that have ticks, one with no marks at all may be a list of which nothing is owned.
  const lacksTicks =
    !columns.some(({ place }) => named.some(({ cells }) => cells[place])) &&
    markPlaces.some((place) => lines.some(({ cells }) => readMark(cells[place] ?? '') === 'yes'));

  return ({ cells, own, section }) => {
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
    return ownershipOf(readings, explained);
  };
}
