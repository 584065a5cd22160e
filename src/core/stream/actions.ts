import { atom } from 'jotai/vanilla';
import type { RemoteAction } from '../record/remote.ts';
import { drawAtom, revealAtom } from '../table/drawCommands.ts';
import type { Blocker } from '../table/guards.ts';
import { clearAtom } from '../table/tableCommands.ts';
import { redoAtom, undoAtom } from '../undo/undo.ts';
import { markOutcomeAtom } from './challengeCommands.ts';

export type Action = RemoteAction | 'redo';

/** The one door for buttons, hotkeys and the remote control. Returns why nothing happened, or null. */
export const performAtom = atom(null, (_get, set, action: Action, requestedBy?: string): Blocker | null => {
  switch (action) {
    case 'randomize':
      return set(drawAtom, 1, { requestedBy });
    case 'multi-randomize':
      return set(drawAtom, 2, { requestedBy });
    case 'reveal':
      return set(revealAtom);
    case 'won':
    case 'lost':
      return set(markOutcomeAtom, action);
    case 'undo':
      return set(undoAtom);
    case 'redo':
      return set(redoAtom);
    case 'clear':
      return set(clearAtom);
  }
});
