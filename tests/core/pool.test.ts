import { describe, expect, it } from 'vitest';
import { viewAtom } from '../../src/core/pool/filters.ts';
import { badgeAtom, gridAtom, oddsAtom } from '../../src/core/pool/pool.ts';
import { deselectAllAtom, reselectAllAtom, toggleDeselectedAtom } from '../../src/core/pool/selectionCommands.ts';
import { CREW, memoryStorage, openTable, unit } from '../support/table.ts';

const grid = (table) => table.get(gridAtom).map(({ id }) => id);

describe('the pool', () => {
  it.each([
    [{ search: '  ROB ' }, ['robin']],
    [{ search: 'senor' }, ['senor']],
    [{ search: 'ÑAM' }, ['nami']],
    [{ search: 'D・ルフィ' }, ['luffy']],
    [{ search: '.*' }, []],
    [{ colors: ['Red', 'Blue'] }, ['luffy', 'nami', 'usopp']],
    [{ colors: ['Red', 'Blue'], classes: ['Runner', 'Defender'] }, ['nami', 'usopp']],
    [{ colors: ['Red'], search: 'u', rarities: ['EX'] }, ['luffy']],
  ])('under %j is %j', (filters, ids) => {
    const table = openTable();
    table.filter(filters);
    expect(table.pool()).toEqual(ids);
  });

  it('is counted by the badge, with the percentage rounded', () => {
    const table = openTable();
    table.send(toggleDeselectedAtom, 'luffy');
    table.send(toggleDeselectedAtom, 'zoro');
    expect(table.get(badgeAtom)).toBe('Active characters: 4/6 (67%)');
    expect(openTable({ units: [] }).get(badgeAtom)).toBe('Active characters: 0/0 (0%)');
  });

  it('blames the filters when they are what empties it', () => {
    const table = openTable();
    table.filter({ search: 'nobody' });
    expect(table.perform('randomize').remedy).toBe('clear-filters');
  });

  it('has odds only while weights differ', () => {
    const table = openTable({ units: [unit('Luffy', 'Red', 'Runner', { weight: 3 }), unit('Zoro', 'Blue')] });
    expect([...table.get(oddsAtom)]).toEqual([
      ['luffy', 0.75],
      ['zoro', 0.25],
    ]);
    table.filter({ colors: ['Blue'] });
    expect(table.get(oddsAtom)).toBeNull();
  });
});

describe('Reselect All and Deselect All', () => {
  it('cover the roster whatever the filters, and keep saved names that it lacks', () => {
    const table = openTable({ storage: memoryStorage({ opbrDeselectedCharacters: '["Someone Else"]' }) });
    expect(table.get(badgeAtom)).toContain('6/6');
    table.filter({ search: 'nami' });
    table.send(deselectAllAtom);
    expect(table.deselected()).toEqual(['Someone Else', ...CREW.map(({ name }) => name)]);
    table.send(reselectAllAtom);
    expect(table.deselected()).toEqual(['Someone Else']);
  });
});

describe('the grid', () => {
  it('puts matches first, keeps the rest, and never moves a toggled card', () => {
    const table = openTable();
    table.filter({ classes: ['Runner'] });
    table.send(toggleDeselectedAtom, 'nami');
    expect(grid(table)).toEqual(['nami', 'robin', 'luffy', 'zoro', 'usopp', 'senor']);
  });

  it('has the cards of the view, which never narrows the pool', () => {
    const table = openTable();
    table.send(toggleDeselectedAtom, 'nami');
    table.send(viewAtom, 'deselected');
    expect([grid(table), table.pool().length]).toEqual([['nami'], 5]);
    table.send(viewAtom, 'selected');
    expect(grid(table)).toEqual(table.pool());
  });
});
