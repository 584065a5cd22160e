import Papa from 'papaparse';
import { readBox } from '../../core/import/readBox.ts';
import { readJson } from '../../core/import/readJson.ts';
import { readNames } from '../../core/import/readNames.ts';
import { EXPORT_HEADINGS } from '../../core/import/readRows.ts';
import { checkTableSize, readTable, scoreTable, type Line, type Table } from '../../core/import/table.ts';
import { inMegabytes, LIMITS } from '../../core/limits.ts';
import { refuse } from '../../core/refusal.ts';
import { hasBoxCode } from '../../core/roster/boxCode.ts';
import { finderFor, type Finder } from '../../core/roster/finder/finder.ts';
import type { Catalog } from '../../core/roster/library.ts';
import { hasShareLink, readShareLink } from './shareLink.ts';

const SEPARATORS = ['\t', ',', ';', '|'];
/** By its start, or by a key with its value, which finds JSON that has a comment or a code fence before it. */
const LOOKS_LIKE_JSON = /^\s*(\{|\[\s*["{[]|\[\s*\]\s*$)|\{\s*"\w+"\s*:/;
const SAMPLE_CHARS = 20_000;
const SAMPLE_LINES = 100;
/** A code or a link comes alone or in a chat message. In a longer text it is one cell among many. */
const MOST_MESSAGE_LINES = 6;

export function checkListSize(bytes: number): void {
  if (bytes > LIMITS.listBytes)
    refuse('list-too-large', { megabytes: inMegabytes(bytes), most: inMegabytes(LIMITS.listBytes) });
}

function cutTable(text: string, delimiter: string): { lines: Line[]; badQuoteLine: number | undefined } {
  const lines: Line[] = [];
  let badQuoteLine: number | undefined;
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      if (errors.some(({ type }) => type === 'Quotes')) badQuoteLine ??= line;
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean)) lines.push({ line, cells });
      line += data.join('').split('\n').length;
    },
  });
  return { lines, badQuoteLine };
}

/** Each line whole. Quotes are part of it, unless a spreadsheet has quoted all of it. */
function cutLines(text: string): Line[] {
  return text.split('\n').flatMap((raw, index) => {
    const typed = raw.trim();
    const { lines, badQuoteLine } = typed.startsWith('"') ? cutTable(typed, '\t') : { lines: [], badQuoteLine: 0 };
    return typed ? { line: index + 1, cells: (badQuoteLine === undefined && lines[0]?.cells) || [typed] } : [];
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    refuse('json-invalid', { cause: error instanceof Error ? error.message : '' });
  }
}

/** Nobody types a tab between the words of a name, so cells copied from a spreadsheet need no header or values. */
function separatorOf(sample: string, finder: Finder): string | undefined {
  const start = sample.split('\n', SAMPLE_LINES).join('\n');
  const [best] = SEPARATORS.filter((separator) => sample.includes(separator))
    .map((separator) => ({
      separator,
      score: scoreTable(cutTable(start, separator).lines, finder),
    }))
    .sort((a, b) => b.score - a.score);
  if (best && best.score > scoreTable(cutLines(start), finder)) return best.separator;
  return /\S\t+\S/.test(sample) ? '\t' : undefined;
}

/** Reads CSV, TSV, JSON or names as people type them. */
function readText(text: string, finder: Finder): Table {
  if (LOOKS_LIKE_JSON.test(text)) return readJson(parseJson(text), finder);

  const separator = separatorOf(text.slice(0, SAMPLE_CHARS), finder);
  if (!separator) {
    const lines = cutLines(text);
    checkTableSize(lines.length, 1);
    return readNames(lines, finder);
  }
  const { lines, badQuoteLine } = cutTable(text, separator);
  if (badQuoteLine) refuse('quote-unclosed', { line: badQuoteLine });
  return readTable(lines, finder);
}

/** Reads a list, a box code or a share link. */
export function readList(given: string, catalog: Catalog): Table {
  checkListSize(given.length);
  const text = given.replace(/\r\n?/g, '\n');
  if (text.includes('\0')) refuse('list-not-text');
  const isMessage = text.trim().split(/\n\s*/, MOST_MESSAGE_LINES + 1).length <= MOST_MESSAGE_LINES;
  const { name = null, list = text } = isMessage && hasShareLink(text) ? readShareLink(text) : {};
  const isCode = isMessage && !list.startsWith(EXPORT_HEADINGS.slice(0, 3).join()) && hasBoxCode(list);
  const table = isCode ? readBox(list, catalog) : readText(list, finderFor(catalog));
  return { ...table, title: name ?? table.title };
}
