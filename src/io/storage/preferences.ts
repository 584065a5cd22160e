import type { BackupData } from '../files/backupFormat.ts';
import { openLocalKeys } from './localKeys.ts';

const PREFIX = 'opbr:';
/** Those that a backup has. */
const NAMES = ['language', 'hotkeys'] as const;
type Name = (typeof NAMES)[number] | 'botPassword';

type Preferences = BackupData['preferences'];

/** What belongs to this browser and to no session: its language, its hotkeys and a password. Blocked storage is reported by the client. */
export const preferences = openLocalKeys(PREFIX, () => undefined);

/** Calls back whenever another tab or `setPreference` changes this one. */
export const followPreference = (name: Name, onChange: () => void, signal?: AbortSignal): void =>
  addEventListener('storage', ({ key }) => key === PREFIX + name && onChange(), { signal });

export function setPreference(name: Name, text: string | null): void {
  preferences.write(name, text);
  dispatchEvent(new StorageEvent('storage', { key: PREFIX + name }));
}

export const allPreferences = (): Preferences =>
  Object.fromEntries(NAMES.map((name) => [name, preferences.read(name)]));

/** Those that a backup does not speak of stay as they are. */
export function restorePreferences(stored: Preferences): void {
  for (const name of NAMES) {
    const text = stored?.[name];
    if (text !== undefined) setPreference(name, text);
  }
}
