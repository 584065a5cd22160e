import { describe, expect, it } from 'vitest';
import { namesOf } from '../../src/core/roster/character.ts';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { catalogAtom, currentRosterAtom, librarySlice, rostersAtom } from '../../src/core/roster/library.ts';
import { CREW, openEvening } from '../support/evening.ts';
import { explained } from '../support/refusals.ts';

const edit = (evening, id, changes) => evening.send('edit-characters', { edits: { [id]: changes } });
const add = (evening) => evening.send('add-character', { details: NEWCOMER, rosterId: 'featured', copyName: 'Mine' });
const NEWCOMER = { name: 'Elbaph Zoro', color: 'Dark', class: 'Runner', rarity: 'EX', weight: 1 };

describe('a named roster', () => {
  it('is shown when Undo or Redo changes it', () => {
    const evening = openEvening();
    const [first, second] = ['A', 'B'].map((name) => evening.createRoster(name, ['nami']));
    evening.send('add-members', { rosterId: first, ids: ['zoro'] });
    for (const [action, members] of [
      ['undo', ['nami']],
      ['redo', ['nami', 'zoro']],
    ]) {
      evening.send('choose-roster', { rosterId: second });
      evening.perform(action);
      expect(evening.get(currentRosterAtom)).toMatchObject({ id: first, members });
    }
  });

  it('is the pool, and Reselect All never adds to it', () => {
    const evening = openEvening();
    const id = evening.createRoster(' My  box ', ['nami', 'nami']);
    evening.send('add-members', { rosterId: id, ids: ['zoro', 'robin'] });
    evening.send('remove-members', { rosterId: id, ids: ['robin'] });
    evening.draw();
    evening.perform('reselect-all');
    expect([evening.get(currentRosterAtom).name, evening.restart().pool()]).toEqual(['My box', ['nami', 'zoro']]);
  });

  it('gets a name of its own, and gives way to Featured when deleted', () => {
    const evening = openEvening();
    const id = evening.createRoster('featured', []);
    expect(evening.get(currentRosterAtom).name).toBe('featured 2');
    expect(explained(() => evening.send('rename-roster', { rosterId: id, name: 'Full Game' }))).toThrow(
      'already a roster',
    );
    evening.send('delete-roster', { rosterId: id });
    expect(evening.get(currentRosterAtom).id).toBe('featured');
  });

  it('is refused past its limits', () => {
    const evening = openEvening();
    expect(explained(() => evening.createRoster('x'.repeat(121), []))).toThrow('at most 120');
    expect(
      explained(() =>
        evening.createRoster(
          'Big',
          Array.from({ length: 5001 }, (_, index) => `id${index}`),
        ),
      ),
    ).toThrow('at most 5,000');
    expect(evening.get(rostersAtom)).toHaveLength(2);
  });
});

describe('editing a character', () => {
  it('a rename keeps its deselection, its history and Undo, and reaches the overlay', () => {
    const evening = openEvening();
    const [id] = evening.draw();
    edit(evening, id, { name: 'Renamed' });
    expect([evening.deselected(), evening.published.at(-1).results[0].name, evening.history()[0][0]]).toEqual([
      ['Renamed'],
      'Renamed',
      id,
    ]);
    evening.perform('undo');
    evening.perform('undo');
    expect(evening.deselected()).toEqual([]);
  });

  it('survives an update of the bundle, which still corrects the other fields, and can be reset', () => {
    const evening = openEvening();
    edit(evening, 'luffy', { weight: 2 });
    const next = evening.restart({ units: [{ ...CREW[0], name: 'Luffy, corrected', color: 'Blue' }] });
    expect(next.get(catalogAtom).get('luffy')).toMatchObject({ name: 'Luffy, corrected', color: 'Blue', weight: 2 });
    next.send('reset-character', { characterId: 'luffy' });
    expect(next.get(librarySlice.atom).edits).toEqual({});
  });

  it.each([
    [{ name: 'ZORO' }, 'already a character'],
    [{ name: ' ' }, 'A name is needed'],
    [{ weight: 0 }, 'A weight is'],
    [{ weight: NaN }, 'A weight is'],
  ])('refuses %j', (changes, message) => {
    expect(explained(() => edit(openEvening(), 'nami', changes))).toThrow(message);
  });
});

describe('adding a character', () => {
  it('to Featured makes a roster of it, and knows whom it is a version of', () => {
    const evening = openEvening();
    add(evening);
    const added = evening.get(catalogAtom).get(evening.pool()[0]);
    expect([evening.pool().length, namesOf(added), added.people]).toEqual([
      7,
      { title: 'Elbaph', name: 'Zoro' },
      ['Zoro'],
    ]);
    expect(evening.get(rostersAtom)[0].members).toHaveLength(6);
  });

  it('“Elbaph Luffy” counts as Luffy until the person is edited, and its tags can be', () => {
    const evening = openEvening({ units: bundledUnits });
    const rosterId = evening.createRoster('Two', ['gear-five-monkey-d-luffy']);
    evening.send('add-character', { details: { ...NEWCOMER, name: 'Elbaph Luffy' }, rosterId, copyName: '' });
    evening.rules({ differentPeople: true });
    const [, id] = evening.pool();
    const peopleAs = (person) => (edit(evening, id, { person }), evening.get(catalogAtom).get(id).people);
    expect(evening.perform('multi-randomize').code).toBe('one-person-left');
    expect(['zoro & Loki', 'zoro＆Loki', '', 'Loki'].map(peopleAs)).toEqual([
      ['Roronoa Zoro', 'Loki'],
      ['Roronoa Zoro', 'Loki'],
      ['Monkey D. Luffy'],
      ['Loki'],
    ]);
    expect(evening.draw(2)).toHaveLength(2);
    evening.perform('reselect-all');
    edit(evening, id, { tags: ['giant'] });
    evening.filter({ chips: ['giant'] });
    expect(evening.restart().pool()).toEqual([id]);
  });

  it('and deleting it frees its pin', () => {
    const evening = openEvening();
    add(evening);
    evening.pin(evening.pool()[0]);
    evening.send('delete-character', { characterId: evening.pool()[0] });
    expect([evening.pins(), evening.shown(), evening.pool().length]).toEqual([[], [], 6]);
  });
});
