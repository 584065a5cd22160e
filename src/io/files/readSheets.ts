import { readXlsx, streamXlsxRows, type CellValue, type MergeRange } from 'hucre/xlsx';
import { cellOf, checkTableSize, type Line } from '../../core/import/table.ts';
import { LIMITS } from '../../core/limits.ts';
import { refuse, Refused } from '../../core/refusal.ts';
import { openZip } from './zip.ts';

/** The sheets of an `.xlsx` that Excel shows. A formula counts as its last result. */
export interface Workbook {
  /** Those that have values, each with its first lines. */
  sheets: { name: string; start: Line[] }[];
  read(name: string): Promise<Line[]>;
}

/** The cells that have a value, by row and by column. */
type Values = Map<number, Map<number, string>>;

const START_ROWS = 40;

const textOf = (value: CellValue): string => (value instanceof Date ? value.toISOString().slice(0, 10) : cellOf(value));

async function valuesOf(bytes: Uint8Array, sheet: string, mostRows: number): Promise<Values> {
  const values: Values = new Map();
  for await (const row of streamXlsxRows(bytes, { sheet })) {
    const cells = new Map<number, string>();
    row.values.forEach((value, column) => value !== null && textOf(value) && cells.set(column, textOf(value)));
    if (cells.size > 0) values.set(row.index, cells);
    if (values.size >= mostRows) break;
  }
  return values;
}

const columnsOf = (values: Values): number[] =>
  [...new Set([...values.values()].flatMap((cells) => [...cells.keys()]))].sort((a, b) => a - b);

/** Empty columns are left out, so that a note far to the right counts as one. */
function linesOf(values: Values, columns = columnsOf(values)): Line[] {
  return [...values].map(([row, cells]) => ({
    line: row + 1,
    cells: columns.map((column) => cells.get(column) ?? ''),
  }));
}

/** A merged cell holds for every row and column that it lies across. */
function spread(values: Values, columns: readonly number[], { startRow, endRow, startCol, endCol }: MergeRange): void {
  const value = values.get(startRow)?.get(startCol);
  const across = columns.filter((column) => column >= startCol && column <= endCol);
  for (let row = startRow; value && row <= Math.min(endRow, startRow + LIMITS.listRows); row++)
    for (const column of across) values.get(row)?.set(column, value);
}

async function readSheet(bytes: Uint8Array, name: string): Promise<Line[]> {
  const values = await valuesOf(bytes, name, Infinity);
  const columns = columnsOf(values);
  checkTableSize(values.size, columns.length);
  // Read whole, a sheet takes room for every cell up to its farthest formatting. The range leaves all but its layout out.
  const { sheets } = await readXlsx(bytes, { sheets: [name], range: 'A1:A1' });
  for (const merge of sheets[0]?.merges ?? []) spread(values, columns, merge);
  return linesOf(values, columns);
}

/** A chart's tab is listed as a sheet, and has no file of cells. */
function asChart(error: unknown): Values {
  if (error instanceof Error && /missing worksheet/i.test(error.message)) return new Map();
  throw error;
}

async function shownSheetsOf(bytes: Uint8Array): Promise<Workbook['sheets']> {
  const names: string[] = [];
  await readXlsx(bytes, {
    sheets({ name, hidden, veryHidden }) {
      if (!hidden && !veryHidden) names.push(name);
      return false;
    },
  });
  const sheets: Workbook['sheets'] = [];
  for (const name of names) {
    const values = await valuesOf(bytes, name, START_ROWS).catch(asChart);
    if (values.size > 0) sheets.push({ name, start: linesOf(values) });
  }
  return sheets;
}

export async function openWorkbook(file: File): Promise<Workbook> {
  const entries = await openZip(file, LIMITS.workbookBytes);
  if (!entries.some(({ path }) => path.startsWith('xl/worksheets/'))) refuse('list-not-text');
  const bytes = new Uint8Array(await file.arrayBuffer());
  function asDamage(error: unknown): never {
    if (error instanceof Refused) throw error;
    refuse('sheet-unreadable', { file: file.name });
  }
  return { sheets: await shownSheetsOf(bytes).catch(asDamage), read: (name) => readSheet(bytes, name).catch(asDamage) };
}
