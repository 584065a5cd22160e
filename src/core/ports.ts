import { atom } from 'jotai/vanilla';
import type { Unit } from './roster/character.ts';

export interface Clock {
  now(): number;
  /** Calls back at the given time or later. Returns the function that cancels it. */
  at(timeMs: number, callback: () => void): () => void;
}

export interface Randomness {
  uint32(): number;
  uuid(): string;
}

/** Both methods may throw, as browser storage does when it is blocked or full. */
export interface TextStorage {
  read(key: string): string | null;
  write(key: string, text: string): void;
}

/** Everything that the rules need from outside. */
export interface Ports {
  units: readonly Unit[];
  /** The address of the site's root, ending in a slash. */
  siteUrl: string;
  clock: Clock;
  random: Randomness;
  storage: TextStorage;
  log(message: string, error: unknown): void;
}

export const suppliedPortsAtom = atom<Ports | null>(null);

export const portsAtom = atom((get): Ports => {
  const ports = get(suppliedPortsAtom);
  if (!ports) throw new Error('This store was not made by createRandomizer.');
  return ports;
});
