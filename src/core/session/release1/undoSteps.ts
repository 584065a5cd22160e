import { BY_HAND, reselect, selectionSlice } from '../../draw/selection.ts';
import { change } from '../../patches.ts';
import { findMatch, logSlice } from '../../play/matchLog.ts';
import type { State } from '../../slice.ts';
import type { Step, UndoStack } from '../undoStack.ts';
import type { OldChange } from './data.ts';
import { claimOpenMatch, dropMatch, putChallenge, putEntry, putTable } from './put.ts';

/** The command that each of release 1's labels stands for. */
const TYPES: Record<string, string> = {
  draw: 'settle-run',
  vote: 'close-vote',
  win: 'mark-outcome',
  loss: 'mark-outcome',
  deselection: 'deselect',
  reselection: 'reselect',
  'Deselect All': 'deselect-all',
  'Reselect All': 'reselect-all',
  'challenge start': 'start-challenge',
  'challenge end': 'end-challenge',
};

const PLAY = ['settle-run', 'close-vote', 'mark-outcome', 'pin', 'unpin', 'clear'];

function applyOldChange(draft: State, before: State, old: OldChange, challengeId: string): void {
  reselect(draft, old.reselect ?? []);
  for (const id of old.deselect ?? []) selectionSlice.of(draft).deselected[id] = old.table?.drawId ?? BY_HAND;
  if (old.challenge !== undefined) putChallenge(draft, old.challenge, challengeId);
  if (old.table) putTable(draft, old.table);
  if (old.history?.entry) putEntry(draft, old.history.entry, findMatch(logSlice.of(before), old.history.id));
  else if (old.history) dropMatch(draft, old.history.id);
  claimOpenMatch(draft);
}

/** Plays release 1's steps away from the state, each way in turn, and keeps the patches that they make. */
export function stackOf(
  state: State,
  { past, future }: { past: OldChange[]; future: OldChange[] },
  mergeId: string,
): Pick<UndoStack, 'steps' | 'next'> {
  function play(changes: OldChange[], direction: 'undo' | 'redo'): Step[] {
    let reached = state;
    return changes.map((old, index) => {
      const before = reached;
      const { state: after, patches, inverse } = change(before, (draft) => applyOldChange(draft, before, old, mergeId));
      reached = after;
      const [undo, redo] = direction === 'undo' ? [patches, inverse] : [inverse, patches];
      const type = TYPES[old.label] ?? old.label;
      return { id: `${mergeId}/${direction}/${index}`, type, isPlay: PLAY.includes(type), undo, redo };
    });
  }
  const steps = [...play(past, 'undo').reverse(), ...play(future, 'redo')];
  return { steps: Object.fromEntries(steps.entries()), next: past.length };
}
