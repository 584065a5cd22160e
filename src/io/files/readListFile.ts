import { sectionOf } from '../../core/import/headings.ts';
import { knownShareOf } from '../../core/import/nameColumns.ts';
import { readTable, type Line, type Table } from '../../core/import/table.ts';
import { refuse } from '../../core/refusal.ts';
import { finderFor, type Finder } from '../../core/roster/finder/finder.ts';
import type { Catalog } from '../../core/roster/library.ts';
import { checkListSize, readList } from './readList.ts';

/** What the user has chosen, in place of what was detected. */
export interface FileChoices {
  encoding?: string;
  sheet?: string;
}

export interface ListFile extends FileChoices {
  table: Table;
  sheets?: string[];
}

/** It starts on the first sheet with characters. One called "Owned" goes before that, and one called "Missing" comes last. */
async function readWorkbook(file: File, chosen: string | undefined, finder: Finder): Promise<ListFile> {
  const { sheets, read } = await (await import('./readSheets.ts')).openWorkbook(file);
  const namesSomebody = ({ cells }: Line): boolean => cells.some((cell) => knownShareOf([cell], finder) > 0);
  const counted = sheets.map(({ name, start }) => ({
    name,
    stance: sectionOf(name, finder),
    count: start.filter(namesSomebody).length,
  }));
  const { name, stance } =
    counted.find((sheet) => sheet.name === chosen) ??
    counted.find((sheet) => sheet.stance === 'owned' && sheet.count > 0) ??
    counted.find((sheet) => !sheet.stance && sheet.count > 1) ??
    counted.find(({ count }) => count > 0) ??
    counted[0] ??
    refuse('list-empty');
  const table = readTable(await read(name), finder);
  return {
    table: { ...table, ...(stance && { section: name }) },
    sheet: name,
    sheets: sheets.map((sheet) => sheet.name),
  };
}

/** `encoding` is given back only where the letters depend on it. */
export async function readListFile(file: File, choices: FileChoices, catalog: Catalog): Promise<ListFile> {
  if ((await file.slice(0, 4).text()) === 'PK\x03\x04') return readWorkbook(file, choices.sheet, finderFor(catalog));
  checkListSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = choices.encoding ?? (await import('./encoding.ts')).encodingOf(bytes, 'text');
  const table = readList(new TextDecoder(encoding).decode(bytes), catalog);
  return { table, ...(bytes.some((byte) => byte > 127) && { encoding }) };
}
