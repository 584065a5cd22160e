import type { Getter } from 'jotai/vanilla';
import { shuffled } from '../../draw/chance.ts';
import type { Randomness } from '../../ports.ts';
import { fold } from '../../roster/fold.ts';
import { EVENING_MS } from '../bans.ts';
import { logSlice, matchesAfter } from '../matchLog.ts';
import { queueSlice, waitingAtom, type Viewer } from './queue.ts';

/** Makes the test for who has been in a match this evening. `at` is on the wall clock. */
export function hasPlayedBy(get: Getter, at: number): (viewer: Viewer) => boolean {
  const seats = matchesAfter(get(logSlice.atom), at - EVENING_MS).flatMap((match) => match.seats);
  const names = new Set(seats.flatMap(({ player }) => (player ? fold(player.name) : [])));
  return ({ name }) => names.has(fold(name));
}

/** The queue in the order in which it gets seats: by arrival or by lot, and those who have not played first. */
export function nextViewers(get: Getter, at: number, random: Randomness): Viewer[] {
  const hasPlayed = hasPlayedBy(get, at);
  const waiting = get(queueSlice.atom).order === 'lot' ? shuffled(get(waitingAtom), random) : get(waitingAtom);
  return [...waiting.filter((viewer) => !hasPlayed(viewer)), ...waiting.filter(hasPlayed)];
}
