import { readBoxCode } from '../roster/boxCode.ts';
import type { Catalog } from '../roster/library.ts';
import type { Table } from './table.ts';

/** The box code in a text, as a list of its units. */
export function readBox(text: string, { game }: Catalog): Table {
  const { ids, unknownCount } = readBoxCode(text, game);
  const names = new Map(game.units.map(({ id, name }) => [id, name]));
  return {
    title: null,
    unit: 'entry',
    headings: [''],
    fields: ['name'],
    lines: ids.map((id, place) => ({ line: place + 1, cells: [names.get(id) ?? id], id })),
    notes: unknownCount > 0 ? [{ code: 'box-code-ahead', values: { count: unknownCount } }] : [],
  };
}
