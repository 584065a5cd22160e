import { refuse } from '../refusal.ts';
import type { Finder } from '../roster/finder/finder.ts';
import { bare } from '../roster/fold.ts';
import { isObject } from '../tree.ts';
import { sectionOf } from './headings.ts';
import { knownShareOf } from './nameColumns.ts';
import { cellOf, checkTableSize, tableOf, type Line, type Table } from './table.ts';
import { fieldsIn } from './vocabulary.ts';

type Entry = Record<string, unknown>;

/** A list of entries somewhere in the JSON, and the key that it stands under. */
interface Found {
  key: string;
  entries: unknown[];
  isKnown: boolean;
  /** The key or title around it that says that its units are missing. */
  missingBy?: string | undefined;
}

const MOST_DEPTH = 6;
/** The keys of a list of characters, the most telling first. Wheel of Names calls them entries. */
const LIST_KEYS = 'owned box roster characters units entries results names'.split(' ');

/** What Wheel of Names takes for a key that is left out. */
const DEFAULTS = new Map([['enabled', 'true']]);

/** An entry's cells by heading. Those of an object within it are headed `name.en`. */
function cellsOf(entry: Entry, within = ''): [heading: string, cell: string][] {
  return Object.entries(entry).flatMap(([key, value]) => {
    if (isObject(value)) return within ? [] : cellsOf(value, `${key}.`);
    const parts = [value].flat().filter((part) => ['string', 'number', 'boolean'].includes(typeof part));
    return [[within + key, parts.map((part) => cellOf(part as string | number | boolean)).join(', ')]];
  });
}

function nameOf(entry: unknown): string | undefined {
  if (!isObject(entry)) return typeof entry === 'string' ? entry : undefined;
  // A list under a key such as `units` is no name.
  const cells = cellsOf(entry).filter(([key]) => !Array.isArray(entry[key]));
  const [place = -1] = [...fieldsIn(cells.map(([heading]) => heading))].find(([, field]) => field === 'name') ?? [];
  return cells[place]?.[1];
}

/** An array's items, or the values of an object that has its characters as keys or by id. */
function entriesOf(value: object, finder: Finder): unknown[] {
  if (Array.isArray(value)) return value;
  const pairs = Object.entries(value as Entry);
  if (pairs.every(([, entry]) => isObject(entry) && nameOf(entry))) return pairs.map(([, entry]) => entry);
  if (pairs.some(([, entry]) => Array.isArray(entry)) || knownShareOf(Object.keys(value), finder) < 0.5) return [];
  return pairs.map(([name, entry]) => ({ name, ...(isObject(entry) ? entry : { '': entry }) }));
}

/** The lists within something, of which a key such as `wishlist` or a title such as "Missing" speaks too. */
function within(lists: Found[], labels: unknown[], finder: Finder): Found[] {
  const missingBy = labels
    .filter((label) => typeof label === 'string')
    .find((label) => sectionOf(label, finder) === 'missing');
  return missingBy ? lists.map((found) => ({ missingBy, ...found })) : lists;
}

function listsIn(value: unknown, key: string, depth: number, finder: Finder): Found[] {
  if (typeof value !== 'object' || !value || depth > MOST_DEPTH) return [];
  const entries = entriesOf(value, finder);
  checkTableSize(entries.length, 0);
  const names = entries.flatMap((entry) => nameOf(entry) ?? []);
  const isKnown = knownShareOf(names, finder) >= 0.5;
  const own = names.length > 0 ? [{ key, entries, isKnown }] : [];
  if (isKnown) return own;
  // The tags and skills of a character are no list of characters. Only a list that is plainly one lies further in.
  const inner = Object.entries(value).flatMap(([name, child]) =>
    within(
      listsIn(child, Array.isArray(value) ? key : name, depth + 1, finder),
      [name, ...(isObject(child) ? [child.title, child.name] : [])],
      finder,
    ),
  );
  const plain = inner.filter((found) => LIST_KEYS.includes(bare(found.key)));
  return own.length === 0 ? inner : plain.length > 0 ? plain : own;
}

function chooseLists(lists: readonly Found[]): Found[] {
  const key = LIST_KEYS.find((wanted) => lists.some((found) => bare(found.key) === wanted && !found.missingBy));
  const chosen = lists.filter(
    (found) => found.missingBy ?? (key ? bare(found.key) === key : found.isKnown || lists.length === 1),
  );
  return chosen.length > 0 ? chosen : refuse('json-no-list');
}

/** Reads parsed JSON: lists of names or of objects, however they are wrapped. */
export function readJson(json: unknown, finder: Finder): Table {
  const lists = listsIn(json, '', 0, finder);
  const chosen = chooseLists(lists.length === 0 ? listsIn([json], '', 0, finder) : lists);
  const entries = chosen
    .flatMap((found) => found.entries)
    .map((entry) => (typeof entry === 'string' ? { name: entry } : entry));
  const rows = entries.map((entry) => (isObject(entry) ? new Map(cellsOf(entry)) : null));
  const owns = chosen.flatMap(({ entries: all, missingBy: text }) =>
    all.map(() => (text ? ({ text, mark: 'missing', isLeading: false } as const) : undefined)),
  );
  const headings = [...new Set(rows.flatMap((row) => [...(row?.keys() ?? [])]))];
  checkTableSize(rows.length, headings.length);
  const lines = rows.map((row, index): Line =>
    row
      ? {
          line: index + 1,
          cells: headings.map((heading) => row.get(heading) ?? DEFAULTS.get(heading) ?? ''),
          own: owns[index],
        }
      : { line: index + 1, cells: [], fault: { code: 'entry-unreadable' } },
  );
  const keys = [...new Set(chosen.map(({ key }) => key))];
  const isChoice = keys.length > 1 || lists.some((found) => found.isKnown && !chosen.includes(found));
  const title = isObject(json) && lists.length > 0 ? (json.title ?? json.name) : null;
  return {
    ...tableOf(headings, lines, 'entry', finder),
    title: typeof title === 'string' && title ? title : null,
    notes: isChoice ? [{ code: 'lists-read', values: { keys: keys.join(', ') } }] : [],
  };
}
