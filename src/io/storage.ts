import type { TextStorage } from '../core/ports.ts';

/** Local storage under a prefix. Even naming `localStorage` throws where it is blocked, so that is left to each call. */
export const browserStorage = (prefix: string): TextStorage => ({
  read: (key) => localStorage.getItem(prefix + key),
  write: (key, text) => localStorage.setItem(prefix + key, text),
});

/** Asks the browser not to evict the user's rosters and art. Plain http has no such request. */
export function askToKeepStorage(): void {
  if (isSecureContext)
    navigator.storage.persist().catch((error: unknown) => console.error('Persistent storage was refused:', error));
}
