import { describe, expect, it } from 'vitest';
import { deselectAllAtom, reselectAllAtom, toggleDeselectedAtom } from '../../src/core/pool/selectionCommands.ts';
import { RUN_MS } from '../../src/core/show/timeline.ts';
import { tableAtom } from '../../src/core/table/stage.ts';
import { openTable } from '../support/table.ts';

const slotCount = (table) => table.get(tableAtom).slotCount;

describe('pinning', () => {
  it('shows pins in pin order, raises the slot count with the second, and refuses a third', () => {
    const table = openTable();
    table.pin('nami');
    expect([table.shown(), slotCount(table)]).toEqual([['nami'], 1]);
    table.pin('luffy');
    table.pin('zoro');
    expect([table.shown(), slotCount(table)]).toEqual([['nami', 'luffy'], 2]);
    expect(table.published.map(({ results }) => results.map(({ name }) => name))).toEqual([
      ['Nami'],
      ['Nami', 'Luffy'],
    ]);
  });

  it('pads the pins with the current results, without duplicates', () => {
    const table = openTable();
    const [first, second] = table.draw(2);
    table.pin(second);
    expect(table.shown()).toEqual([second, first]);
  });

  it('is refused during a run, as is unpinning', () => {
    const table = openTable();
    table.pin('nami');
    table.perform('multi-randomize');
    table.pin('nami');
    table.pin('zoro');
    table.clock.pass(RUN_MS);
    expect(table.pins()).toEqual(['nami']);
  });

  it('outlasts deselecting, Deselect All, Reselect All and a reload', () => {
    const table = openTable();
    table.pin('nami');
    table.send(toggleDeselectedAtom, 'nami');
    table.send(deselectAllAtom);
    table.send(reselectAllAtom);
    const next = table.reload();
    expect([next.pins(), next.shown(), next.published]).toEqual([['nami'], ['nami'], []]);
  });
});

describe('unpinning', () => {
  it('lowers the slot count to 1', () => {
    const table = openTable();
    for (const id of ['nami', 'luffy', 'nami']) table.pin(id);
    expect([table.shown(), slotCount(table)]).toEqual([['luffy'], 1]);
  });

  it('the only pin pushes an empty result', () => {
    const table = openTable();
    for (const id of ['nami', 'nami']) table.pin(id);
    expect(table.published.at(-1)).toMatchObject({ results: [], show: { slots: [] } });
  });
});
