import { createStore, type UseStore } from 'idb-keyval';

/** A store in IndexedDB. Where that is blocked, opening it throws at once; here it rejects, as any other failure does. */
export function openStore(database: string, name: string): UseStore {
  const inStore = createStore(database, name);
  return async (mode, work) => inStore(mode, work);
}
