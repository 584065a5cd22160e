import { SLICES } from '../../src/core/session/slices.ts';

/** The part of the state that Undo gives back whole. A player's record stays, and so is left out. */
export const undoableOf = ({ get }) =>
  Object.fromEntries(
    SLICES.filter(({ undo, undoes }) => undo === 'exact' && !undoes).map((slice) => [slice.name, get(slice.atom)]),
  );
