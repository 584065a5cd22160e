import { atom, type Getter, type Setter } from 'jotai/vanilla';
import { LIMITS } from '../limits.ts';
import { runBlockerAtom, type Blocker } from '../table/guards.ts';
import { applyChange, undoSlice, type Change } from './change.ts';

/** Steps over a very large roster are big, and must not crowd the rosters out of browser storage. */
const MAX_STORED_CHARS = 300_000;

function trimmed(changes: readonly Change[]): Change[] {
  let room = MAX_STORED_CHARS;
  return changes
    .slice(0, LIMITS.undoSteps)
    .filter((change, index) => (room -= JSON.stringify(change).length) > 0 || index === 0);
}

/** Applies a change as a step that Undo can take back. A change that does nothing is no step. */
export const commitAtom = atom(null, (get, set, change: Change): void => {
  const inverse = applyChange(get, set, change);
  const hasEffect = Object.keys(inverse).some((field) => field !== 'label');
  if (hasEffect) set(undoSlice.atom, ({ past }) => ({ past: trimmed([inverse, ...past]), future: [] }));
});

function stepBlocker(get: Getter, stack: 'past' | 'future'): Blocker | null {
  const isEmpty = get(undoSlice.atom)[stack].length === 0;
  return (
    get(runBlockerAtom) ?? (isEmpty ? { reason: `There is nothing to ${stack === 'past' ? 'undo' : 'redo'}.` } : null)
  );
}

function step(get: Getter, set: Setter, from: 'past' | 'future'): Blocker | null {
  const blocker = stepBlocker(get, from);
  const stacks = get(undoSlice.atom);
  const [change, ...rest] = stacks[from];
  if (blocker || !change) return blocker;
  const to = from === 'past' ? 'future' : 'past';
  set(undoSlice.atom, { ...stacks, [from]: rest, [to]: [applyChange(get, set, change), ...stacks[to]] });
  return null;
}

export const undoBlockerAtom = atom((get) => stepBlocker(get, 'past'));
export const redoBlockerAtom = atom((get) => stepBlocker(get, 'future'));
export const undoAtom = atom(null, (get, set) => step(get, set, 'past'));
export const redoAtom = atom(null, (get, set) => step(get, set, 'future'));
