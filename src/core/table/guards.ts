import { atom, type Getter } from 'jotai/vanilla';
import { optionsSlice } from '../pool/choices.ts';
import { poolAtom, selectedAtom } from '../pool/pool.ts';
import type { Character } from '../roster/character.ts';
import { catalogAtom, resolve, rosterAtom } from '../roster/library.ts';
import { isFaceDown } from '../show/show.ts';
import { finishedAtom } from '../stream/challenge.ts';
import { voteSlice } from '../stream/vote.ts';
import { firstPicker, partnersOf, pickWinners } from './chance.ts';
import { isRunningAtom, MAX_PINS, pinsAtom, showAtom, shownIds, tableAtom } from './stage.ts';

export type Remedy = 'unpin' | 'reselect' | 'clear-filters' | 'edit-roster' | 'open-challenge' | 'allow-versions';

/** Why a command cannot run now, and the way out if there is one. Buttons and commands read the same blocker. */
export interface Blocker {
  reason: string;
  remedy?: Remedy;
}

export const runBlockerAtom = atom((get): Blocker | null => {
  if (!get(isRunningAtom)) return null;
  return { reason: isFaceDown(get(showAtom)) ? 'The cards are waiting to be revealed.' : 'A draw is running.' };
});

export const busyBlockerAtom = atom(
  (get): Blocker | null => get(runBlockerAtom) ?? (get(voteSlice.atom) ? { reason: 'A chat vote is open.' } : null),
);

function smallPoolBlocker(get: Getter, needed: number): Blocker {
  const reason = needed === 1 ? 'No character is left to draw.' : 'Multi-Randomize needs 2 active characters.';
  const rosterSize = get(rosterAtom).length;
  if (rosterSize < needed) return { reason, remedy: 'edit-roster' };
  if (rosterSize - get(finishedAtom).size < needed) return { reason, remedy: 'open-challenge' };
  return { reason, remedy: get(selectedAtom).length < needed ? 'reselect' : 'clear-filters' };
}

/** Who may be drawn beside the kept cards. */
export function candidatesBeside(get: Getter, keptIds: readonly string[]): Character[] {
  return partnersOf(get(poolAtom), resolve(get(catalogAtom), keptIds), get(optionsSlice.atom).onePerPerson);
}

function drawBlocker(get: Getter, count: 1 | 2): Blocker | null {
  const busy = get(busyBlockerAtom);
  if (busy) return busy;
  const pins = get(pinsAtom);
  if (pins.length >= count) {
    return {
      reason: pins.length === MAX_PINS ? 'Both cards are pinned.' : 'Multi-Randomize draws the pin’s partner.',
      remedy: 'unpin',
    };
  }
  if (get(poolAtom).length < count) return smallPoolBlocker(get, count);
  if (pickWinners(candidatesBeside(get, pins), count - pins.length, get(optionsSlice.atom).onePerPerson, firstPicker))
    return null;
  return { reason: 'Only versions of one person are left.', remedy: 'allow-versions' };
}

export const drawBlockerAtoms = { 1: atom((get) => drawBlocker(get, 1)), 2: atom((get) => drawBlocker(get, 2)) };

/** Who may replace the card in a slot: nobody who is on the table now. */
export function replacementsFor(get: Getter, slotIndex: number): Character[] {
  const shown = shownIds(get(tableAtom));
  const kept = shown.filter((_, index) => index !== slotIndex);
  return candidatesBeside(get, kept).filter(({ id }) => !shown.includes(id));
}

/** For each card on the table, whether it can be rerolled. */
export const rerollableAtom = atom((get): boolean[] => {
  const table = get(tableAtom);
  return shownIds(table).map(
    (id, index) => !get(busyBlockerAtom) && !table.pins.includes(id) && replacementsFor(get, index).length > 0,
  );
});

/** Whether one more character can be pinned. */
export const canPinAtom = atom((get) => !get(busyBlockerAtom) && get(pinsAtom).length < MAX_PINS);
