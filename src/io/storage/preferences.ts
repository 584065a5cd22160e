import type { BackupData } from '../files/backupFormat.ts';
import { openLocalKeys } from './localKeys.ts';

const PREFIX = 'opbr:';
const NAMES = ['language', 'hotkeys'] as const;

type Preferences = BackupData['preferences'];

/** What belongs to this browser and to no session: its language and its hotkeys. Blocked storage is reported by the client. */
export const preferences = openLocalKeys(PREFIX, () => undefined);

/** Calls back whenever another tab or a restore changes this one. */
export const followPreference = (name: (typeof NAMES)[number], onChange: () => void): void =>
  addEventListener('storage', ({ key }) => key === PREFIX + name && onChange());

export const allPreferences = (): Preferences =>
  Object.fromEntries(NAMES.map((name) => [name, preferences.read(name)]));

/** Those that a backup does not speak of stay as they are. */
export function restorePreferences(stored: Preferences): void {
  for (const name of NAMES) {
    const text = stored?.[name];
    if (text === undefined) continue;
    preferences.write(name, text);
    dispatchEvent(new StorageEvent('storage', { key: PREFIX + name }));
  }
}
