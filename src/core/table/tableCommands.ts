import { atom } from 'jotai/vanilla';
import { catalogAtom } from '../roster/library.ts';
import { commitAtom } from '../undo/undo.ts';
import { busyBlockerAtom, canPinAtom, runBlockerAtom, type Blocker } from './guards.ts';
import { EMPTY_TABLE, tableAtom } from './stage.ts';

export const togglePinAtom = atom(null, (get, set, id: string): void => {
  if (get(busyBlockerAtom)) return;
  const table = get(tableAtom);
  if (table.pins.includes(id)) {
    set(commitAtom, {
      label: 'unpin',
      table: { ...table, pins: table.pins.filter((pin) => pin !== id), slotCount: 1 },
    });
  } else if (get(canPinAtom) && get(catalogAtom).has(id)) {
    const pins = [...table.pins, id];
    set(commitAtom, { label: 'pin', table: { ...table, pins, slotCount: pins.length === 2 ? 2 : table.slotCount } });
  }
});

export const unpinAllAtom = atom(null, (get, set): void => {
  if (!get(busyBlockerAtom)) set(commitAtom, { label: 'unpin', table: { ...get(tableAtom), pins: [], slotCount: 1 } });
});

export const clearBlockerAtom = atom((get): Blocker | null => {
  const { pins, results } = get(tableAtom);
  return get(runBlockerAtom) ?? (pins.length + results.length === 0 ? { reason: 'There is nothing to clear.' } : null);
});

/** Takes every card off the table and the overlay. */
export const clearAtom = atom(null, (get, set): Blocker | null => {
  const blocker = get(clearBlockerAtom);
  if (!blocker) set(commitAtom, { label: 'clear', table: EMPTY_TABLE });
  return blocker;
});
