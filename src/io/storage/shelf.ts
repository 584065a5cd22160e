import { del, entries, set } from 'idb-keyval';
import { fingerprintOf } from '../../core/checksum.ts';
import type { PageReason } from '../../core/session/kept.ts';
import { openStore } from '../openStore.ts';

/** A whole setup that a page has set aside. */
export interface Shelved {
  session: string;
  reason: PageReason;
  at: number;
  journal: string;
  art: Map<string, Blob>;
}

/** Where those lie until the program has taken them, or for good where there is no program. */
export interface Shelf {
  /** Newest first. */
  list(): Promise<Shelved[]>;
  put(shelved: Shelved): Promise<void>;
  remove(shelved: Shelved): Promise<void>;
}

/** Two tabs that set the same copy aside write the same key. */
const keyOf = ({ reason, journal }: Shelved): string => `${reason}:${journal.length}:${fingerprintOf(journal)}`;

export function openShelf(scope: string): Shelf {
  const store = openStore(`${scope}opbrShelf-1`, 'setups');
  return {
    list: async () => (await entries<string, Shelved>(store)).map(([, shelved]) => shelved).sort((a, b) => b.at - a.at),
    put: (shelved) => set(keyOf(shelved), shelved, store),
    remove: (shelved) => del(keyOf(shelved), store),
  };
}
