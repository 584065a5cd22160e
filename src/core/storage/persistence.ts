import { atom, type createStore } from 'jotai/vanilla';
import * as v from 'valibot';
import type { Ports } from '../ports.ts';
import { NewerFormatError } from './format.ts';
import { versionedSlice, type Slice } from './slice.ts';
import { SLICES } from './slices.ts';

export type Store = ReturnType<typeof createStore>;

export type StorageTrouble = 'cannot-save' | 'newer-format' | 'unreadable';
export const storageTroubleAtom = atom<StorageTrouble | null>(null);

/** When each slice last changed. Between a browser and its dock, the later stamp wins. */
export const stampsSlice = versionedSlice('opbrStamps', v.record(v.string(), v.number()), {}, { readFailure: null });

export interface Persistence {
  /** Takes in what another tab has stored since the last look. */
  load(): void;
  /** The slices whose value differs from the one last loaded or saved. */
  changed(): Slice<unknown>[];
  /** Stores what has changed. What fails is tried again with the next change. */
  save(): void;
}

interface Entry {
  slice: Slice<unknown>;
  value: unknown;
  text: string | null;
  isSaved: boolean;
  state: 'sound' | 'unreadable' | 'newer';
}

export function createPersistence(store: Store, ports: Ports): Persistence {
  const entries = [...SLICES, stampsSlice as Slice<unknown>].map((slice): Entry => ({
    slice,
    value: slice.initial,
    text: null,
    isSaved: true,
    state: 'sound',
  }));
  const hasChanged = (entry: Entry): boolean => store.get(entry.slice.atom) !== entry.value;

  function loadEntry(entry: Entry): void {
    const { slice } = entry;
    const text = ports.storage.read(slice.key);
    if (text === entry.text) return;
    entry.text = text;
    // Storage was cleared under an open page: what the page holds is all that is left.
    entry.isSaved = text !== null;
    if (text === null) return;
    try {
      entry.value = slice.decode(text);
      entry.state = 'sound';
      store.set(slice.atom, entry.value);
    } catch (error) {
      entry.state = error instanceof NewerFormatError ? 'newer' : 'unreadable';
      if (!slice.readFailure) return;
      ports.log(slice.readFailure, error);
      store.set(storageTroubleAtom, entry.state === 'newer' ? 'newer-format' : 'unreadable');
    }
  }

  function saveEntry(entry: Entry): void {
    const { key } = entry.slice;
    if (entry.state === 'unreadable' && entry.text && entry.slice.readFailure)
      ports.storage.write(`${key}.unreadable`, entry.text);
    const text = entry.slice.encode(entry.value);
    ports.storage.write(key, text);
    Object.assign(entry, { text, isSaved: true, state: 'sound' });
  }

  function attempt(work: (entry: Entry) => void, entry: Entry): boolean {
    try {
      work(entry);
      return true;
    } catch (error) {
      if (store.get(storageTroubleAtom) !== 'cannot-save') ports.log('Browser storage is unavailable:', error);
      store.set(storageTroubleAtom, 'cannot-save');
      return false;
    }
  }

  return {
    load() {
      for (const entry of entries) attempt(loadEntry, entry);
    },
    changed: () => entries.filter(hasChanged).map((entry) => entry.slice),
    save() {
      const changed = entries.filter(hasChanged);
      for (const entry of changed) Object.assign(entry, { value: store.get(entry.slice.atom), isSaved: false });
      if (changed.length === 0) return;
      const due = entries.filter((entry) => !entry.isSaved && entry.state !== 'newer');
      const failed = due.filter((entry) => !attempt(saveEntry, entry));
      if (failed.length === 0 && store.get(storageTroubleAtom) === 'cannot-save') store.set(storageTroubleAtom, null);
    },
  };
}
