import { describe, expect, it } from 'vitest';
import { autoDeselectSlice } from '../../src/core/pool/choices.ts';
import { toggleDeselectedAtom } from '../../src/core/pool/selectionCommands.ts';
import { rostersAtom } from '../../src/core/roster/library.ts';
import { createRosterAtom } from '../../src/core/roster/rosterCommands.ts';
import { RUN_MS } from '../../src/core/show/timeline.ts';
import { restoreAtom, storedTextsAtom } from '../../src/core/storage/backup.ts';
import { storageTroubleAtom } from '../../src/core/storage/persistence.ts';
import { historySlice } from '../../src/core/stream/history.ts';
import { sessionSlice } from '../../src/core/stream/link.ts';
import { undoSlice } from '../../src/core/undo/change.ts';
import { memoryStorage, openTable } from '../support/table.ts';

const opened = (texts) => openTable({ storage: memoryStorage(texts) });
const fail = () => {
  throw new Error('Refused');
};

describe('the three specified keys', () => {
  it('are a bare UUID, a JSON array of names and a JSON boolean', () => {
    const table = openTable();
    expect(table.get(autoDeselectSlice.atom)).toBe(true);
    table.send(toggleDeselectedAtom, 'senor');
    table.send(autoDeselectSlice.atom, false);
    expect(Object.fromEntries(table.storage.texts)).toMatchObject({
      opbrSessionId: expect.stringMatching(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/),
      opbrDeselectedCharacters: '["Señor"]',
      opbrAutoDeselect: 'false',
    });
  });

  it('keep a session id that is already stored', () => {
    const id = '11111111-2222-3333-4444-555555555555';
    expect(opened({ opbrSessionId: id }).reload().get(sessionSlice.atom)).toBe(id);
  });

  it.each(['{oops', '{"a":1}', '[1]', 'null'])(
    'log a deselected list of %s, start empty, and keep the text aside',
    (text) => {
      const table = opened({ opbrDeselectedCharacters: text });
      expect([table.deselected(), table.logged]).toEqual([[], ['Error parsing deselected characters:']]);
      table.send(toggleDeselectedAtom, 'nami');
      expect(table.storage.texts.get('opbrDeselectedCharacters.unreadable')).toBe(text);
    },
  );

  it.each(['{oops', '"false"', '0'])('fall back to auto-deselect in silence on %s', (text) => {
    const table = opened({ opbrAutoDeselect: text });
    expect([table.get(autoDeselectSlice.atom), table.logged, table.get(storageTroubleAtom)]).toEqual([true, [], null]);
  });
});

describe('storage that fails', () => {
  it('blocked: draws work, and the trouble is known from the start and logged once', () => {
    const table = openTable({ storage: { read: fail, write: fail } });
    expect(table.get(storageTroubleAtom)).toBe('cannot-save');
    expect(table.draw(2)).toHaveLength(2);
    expect(table.logged).toEqual(['Browser storage is unavailable:']);
  });

  it('full for a while: everything is saved once there is room again', () => {
    const table = openTable();
    const { write } = table.storage;
    table.storage.write = fail;
    table.send(toggleDeselectedAtom, 'nami');
    expect(table.get(storageTroubleAtom)).toBe('cannot-save');
    table.storage.write = write;
    table.pin('zoro');
    expect([table.get(storageTroubleAtom), table.reload().deselected()]).toEqual([null, ['Nami']]);
  });

  it('takes back a change that must be stored', () => {
    const table = openTable();
    table.storage.write = fail;
    expect(() => table.sendDurably(createRosterAtom, 'Box', ['nami'])).toThrow('nothing was changed');
    expect([table.get(rostersAtom).length, table.pool().length]).toEqual([2, 6]);
  });
});

describe('data from a newer version', () => {
  const newer = '{"version":2,"value":{"anything":true}}';

  it('is refused and left untouched', () => {
    const table = opened({ opbrLibrary: newer, opbrHistory: newer });
    table.draw();
    expect(() => table.sendDurably(createRosterAtom, 'Box', [])).toThrow('nothing was changed');
    expect(table.get(storageTroubleAtom)).toBe('newer-format');
    expect(Object.fromEntries(table.storage.texts)).toMatchObject({ opbrLibrary: newer, opbrHistory: newer });
  });

  it('in a backup restores nothing at all', () => {
    const table = openTable();
    table.draw();
    const before = table.get(storedTextsAtom);
    expect(() => table.send(restoreAtom, { opbrDeselectedCharacters: '[]', opbrStage: newer })).toThrow(
      'newer version',
    );
    expect(table.get(storedTextsAtom)).toEqual(before);
  });
});

describe('two tabs', () => {
  it('lose nothing, even when neither has heard of the other’s change', () => {
    const first = openTable();
    const second = first.anotherTab();
    first.send(toggleDeselectedAtom, 'nami');
    second.send(toggleDeselectedAtom, 'zoro');
    first.follow();
    expect(first.deselected()).toEqual(['Nami', 'Zoro']);
  });

  it('share one run, and settle it once', () => {
    const first = openTable();
    const second = first.anotherTab();
    first.perform('randomize');
    expect(second.perform('randomize').reason).toBe('A draw is running.');
    first.clock.pass(RUN_MS + 1000);
    expect(second.shown()).toEqual(first.shown());
    expect([second.get(historySlice.atom).length, second.get(undoSlice.atom).past.length]).toEqual([1, 1]);
    expect(second.published.filter(({ show }) => show)).toEqual([]);
  });
});
