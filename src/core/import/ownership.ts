// What the marks of a list come to. One mark means little alone: an empty cell is the opposite of those around it.
import { fold } from '../roster/fold.ts';
import { readLeadingMark, readMark, stanceIn, type Mark, type OwnMark } from './marks.ts';
import { isOwnedHeading, isStatusHeading } from './vocabulary.ts';

/** What one mark says of a unit. */
export interface Ownership {
  /** Null where that cannot be told. */
  isOwned: boolean | null;
  /** The heading of the mark's column, if it has one, and the mark, which may be empty. */
  heading: string;
  text: string;
}

/** Marks with the same key mean the same, so the user explains them once. */
export const markKeyOf = ({ heading, text }: Ownership): string => `${heading}\n${fold(text)}`;

/** Undefined where a cell says nothing. */
type Reader<Cell = string> = (cell: Cell) => boolean | null | undefined;

const isFor = (mark: Mark | undefined): boolean => mark === 'yes' || mark === 'owned';
const isAgainst = (mark: Mark | undefined): boolean => mark === 'no' || mark === 'missing' || mark === 'cross';

/** Also the S of "sí", a count of copies, a level, stars or the day that it was pulled. */
const markOf = (cell: string): Mark | undefined =>
  readLeadingMark(cell) ?? (/^s$|^(lvl?\.? ?)?[\d★⭐]/i.test(cell) ? 'yes' : undefined);

function meaningAmong(marks: readonly (Mark | undefined)[], isXATick: boolean): Reader<Mark | undefined> {
  const [hasFor, hasNo] = [marks.some(isFor), marks.includes('no')];
  const hasAgainst = marks.some(isAgainst);
  // An x is the opposite of the other marks, if they are all of one kind.
  const ofX = hasFor === hasAgainst ? (isXATick && !hasFor) || null : hasAgainst;
  const ofCross = hasNo && !hasFor ? null : false;
  return (mark) => (mark === 'x' ? ofX : mark === 'cross' ? ofCross : mark ? isFor(mark) : null);
}

/** Nothing was said of these names, where others have a tick. If some have a cross too, these would have had one. */
function meaningOfNone(meanings: readonly ReturnType<Reader>[]): ReturnType<Reader> {
  return meanings.includes(true) && !meanings.includes(false) ? null : undefined;
}

/** For a column that says which units are owned. In JSON, an empty cell is a key that was left out. */
export function ownedReader(heading: string, cells: readonly string[], isJson: boolean): Reader {
  const filled = cells.filter(Boolean);
  const isNamed = isOwnedHeading(heading);
  // Among notes, only plain words count.
  if (!isNamed && !isStatusHeading(heading) && 2 * filled.filter(markOf).length < filled.length)
    return (cell) => (readMark(cell) === 'missing' ? false : undefined);
  const distinct = [...new Set(filled)];
  const marks = distinct.map(markOf);
  // In Japan a cross is never a tick.
  const meaningOf = meaningAmong(marks, isNamed && /[a-z]/i.test(heading));
  const hasDots = distinct.includes('●') && distinct.includes('○');
  const meanings = new Map(
    distinct.map((cell, place) => [cell, hasDots && cell === '○' ? null : meaningOf(marks[place])]),
  );
  const all = [...meanings.values()];
  const isChecklist = (isNamed || !heading) && !(marks.includes('owned') && marks.includes('missing'));
  const isOpen = all.includes(true) || all.includes(null);
  const ofEmpty = isJson ? meaningOfNone(all) : isChecklist && all.includes(true) ? false : isOpen ? null : undefined;
  return (cell) => (cell ? meanings.get(cell) : ofEmpty);
}

/** For a column that says which units are missing. One that is not ticked there may still be marked elsewhere. */
export function missingReader(cells: readonly string[]): Reader {
  const hasTicks = cells.some((cell) => markOf(cell) === 'yes');
  return (cell) => {
    const mark = markOf(cell);
    const isCrossedOff = hasTicks && (mark === 'cross' || mark === 'x');
    if (!cell || isCrossedOff || mark === 'no' || mark === 'owned') return undefined;
    return mark || stanceIn(cell) === 'missing' ? false : null;
  };
}

/** For the marks that stand with their names. */
export function ownMarkReader(owns: readonly (OwnMark | undefined)[]): Reader<OwnMark | undefined> {
  const marks = [...new Set(owns.flatMap((own) => own?.mark ?? []))];
  const meaningOf = meaningAmong(marks, false);
  const ofNone = marks.includes('x') && !marks.some(isFor) ? null : meaningOfNone(marks.map(meaningOf));
  return (own) => (own ? meaningOf(own.mark) : ofNone);
}

/** What a unit's marks come to together. Marks that disagree leave it open, unless the user has explained that mark. */
export function ownershipOf(
  readings: readonly (Omit<Ownership, 'isOwned'> & { isOwned: ReturnType<Reader> })[],
  explained: ReadonlyMap<string, boolean | null>,
): Ownership | undefined {
  const telling = readings.filter((reading): reading is Ownership => reading.isOwned !== undefined);
  const against = telling.find(({ isOwned }) => isOwned === false) ?? telling.find(({ isOwned }) => isOwned === null);
  if (!against) return telling[0];
  const isOwned = telling.some((reading) => reading.isOwned) ? null : against.isOwned;
  const answer = explained.get(markKeyOf(against));
  return { ...against, isOwned: answer === undefined ? isOwned : answer };
}
