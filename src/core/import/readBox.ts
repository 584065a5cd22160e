import { readBoxCode } from '../roster/boxCode.ts';
import { resolve, type Catalog } from '../roster/library.ts';
import type { Table } from './table.ts';

/** The box code in a text, as a list of its units. */
export function readBox(text: string, catalog: Catalog): Table {
  const { ids, unknownCount } = readBoxCode(text, catalog.game);
  return {
    title: null,
    unit: 'entry',
    headings: [''],
    fields: ['name'],
    lines: resolve(catalog, ids).map(({ name }, place) => ({ line: place + 1, cells: [name] })),
    notes: unknownCount > 0 ? [{ code: 'box-code-ahead', values: { count: unknownCount } }] : [],
  };
}
