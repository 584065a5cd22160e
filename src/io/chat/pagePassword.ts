// Streamer.bot's password on a hosted site. It stays in this browser: no session, backup or database has it.
import { followPreference, preferences, setPreference } from '../storage/preferences.ts';

export const pagePassword = (): string => preferences.read('botPassword') ?? '';
export const setPagePassword = (password: string): void => setPreference('botPassword', password || null);
export const followPagePassword = (onChange: () => void, signal: AbortSignal): void =>
  followPreference('botPassword', onChange, signal);
