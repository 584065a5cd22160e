import { describe, expect, it } from 'vitest';
import { challengeAtom } from '../../src/core/formats/challenge/challenge.ts';
import { catalogAtom, currentRosterAtom, librarySlice, rostersAtom } from '../../src/core/roster/library.ts';
import { undoSlice } from '../../src/core/session/undoStack.ts';
import { openEvening } from '../support/evening.ts';

const ART = 'art-11111111-2222-3333-4444-555555555555';
const FRESH = { name: 'Fresh', color: 'Dark', class: 'Runner', rarity: 'EX', weight: 1 };

describe('undo', () => {
  it('of a draw returns its characters, restores the overlay and takes it from the history', () => {
    const evening = openEvening();
    const first = evening.draw();
    const overlay = evening.results();
    evening.draw(2);
    evening.perform('undo');
    expect([evening.shown(), evening.pool().length, evening.history()]).toEqual([first, 5, [first]]);
    expect(evening.results()).toEqual(overlay);
  });

  it('takes back Clear, and has nothing to redo after a new step', () => {
    const evening = openEvening();
    const drawn = evening.draw();
    evening.perform('clear');
    expect(evening.shown()).toEqual([]);
    evening.perform('undo');
    expect(evening.shown()).toEqual(drawn);
    evening.pin('nami');
    expect(evening.perform('redo').code).toBe('nothing-to-redo');
  });

  it.each([
    ['import-roster', () => ({ name: 'List', members: ['zoro', FRESH], edits: { zoro: { weight: 3 } } })],
    ['edit-characters', () => ({ edits: { nami: { name: 'Cat Burglar', image: ART } } })],
    ['remove-members', (rosterId) => ({ rosterId, ids: ['nami', 'robin', 'luffy'] })],
    ['add-character', (rosterId) => ({ details: FRESH, rosterId, copyName: 'Copy' })],
    ['rename-roster', (rosterId) => ({ rosterId, name: 'Other' })],
  ])('takes back %s, and redo brings it again', (type, fieldsFor) => {
    const evening = openEvening();
    const rosterId = evening.createRoster('Box', ['nami', 'robin', 'luffy']);
    const collection = () => [evening.get(librarySlice.atom), evening.get(currentRosterAtom), evening.pool()];
    const before = collection();
    evening.send(type, fieldsFor(rosterId));
    const after = collection();
    expect(after).not.toEqual(before);
    evening.perform('undo');
    expect(collection()).toEqual(before);
    evening.perform('redo');
    expect(collection()).toEqual(after);
  });

  it('of an import leaves the roster that has been chosen since', () => {
    const evening = openEvening();
    evening.send('import-roster', { name: 'List', members: ['zoro'], edits: {} });
    evening.send('choose-roster', { rosterId: 'full' });
    evening.perform('undo');
    expect([evening.get(rostersAtom).length, evening.get(currentRosterAtom).id]).toEqual([2, 'full']);
  });

  it('passes over filters and settings, and over a command that changed nothing', () => {
    const evening = openEvening();
    evening.toggle('nami');
    evening.filter({ chips: ['Blue'] });
    evening.options({ suspense: true });
    evening.send('reselect', { ids: ['zoro'] });
    evening.perform('undo');
    expect([evening.pool(), evening.perform('undo').code]).toEqual([['nami'], 'nothing-to-undo']);
  });

  it('is refused after a challenge’s roster has been deleted', () => {
    const evening = openEvening();
    const rosterId = evening.createRoster('Box', ['nami', 'robin']);
    evening.startChallenge();
    evening.draw();
    evening.perform('won');
    evening.send('delete-roster', { rosterId });
    expect([evening.perform('undo').code, evening.get(challengeAtom)]).toEqual(['nothing-to-undo', null]);
  });

  it('is refused when it names a step that is no longer the last', () => {
    const evening = openEvening();
    evening.toggle('nami');
    const [step] = Object.values(evening.get(undoSlice.atom).steps);
    evening.toggle('zoro');
    expect([evening.offer('undo', { stepId: step.id }).code, evening.deselected()]).toEqual([
      'step-outdated',
      ['Nami', 'Zoro'],
    ]);
  });

  it('is refused when what the step changed has been changed by other means', () => {
    const evening = openEvening();
    evening.toggle('nami');
    const texts = { opbrDeselectedCharacters: '["Zoro"]' };
    evening.send('merge-release-1', { texts, stamps: { opbrDeselectedCharacters: evening.clock.now() } });
    expect([evening.perform('undo').code, evening.deselected()]).toEqual(['step-outdated', ['Zoro']]);
  });

  it('goes back 100 steps, and art is kept for as long as a step could bring it back', async () => {
    const evening = openEvening();
    evening.send('edit-characters', { edits: { nami: { image: ART } } });
    await evening.host.perform({ action: 'reveal' }, { via: 'page' });
    evening.send('edit-characters', { edits: { nami: { image: null } } });
    for (let step = 1; step < 100; step++) evening.toggle('zoro');
    await evening.host.perform({ action: 'reveal' }, { via: 'page' });
    const kept = evening.restart();
    expect(evening.droppedArt).toEqual([]);
    kept.toggle('zoro');
    await kept.host.perform({ action: 'reveal' }, { via: 'page' });
    expect(kept.droppedArt).toEqual([ART]);

    const back = evening.restart();
    for (let step = 0; step < 100; step++) back.perform('undo');
    expect([back.get(catalogAtom).get('nami').image, back.perform('undo').code]).toEqual([ART, 'nothing-to-undo']);
  });
});
