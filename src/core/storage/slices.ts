import { autoDeselectSlice, deselectedSlice, optionsSlice } from '../pool/choices.ts';
import { styleSlice } from '../record/style.ts';
import { librarySlice } from '../roster/library.ts';
import { challengeSlice } from '../stream/challenge.ts';
import { chatSlice } from '../stream/chat.ts';
import { historySlice } from '../stream/history.ts';
import { linkSlice, remoteSecretSlice, sessionSlice } from '../stream/link.ts';
import { votersSlice, voteSlice } from '../stream/vote.ts';
import { stageSlice } from '../table/stage.ts';
import { undoSlice } from '../undo/change.ts';
import type { Slice } from './slice.ts';

/** Everything that is stored. A slice is only ever given values that its own `decode` or atom produced. */
export const SLICES = [
  sessionSlice,
  linkSlice,
  remoteSecretSlice,
  librarySlice,
  deselectedSlice,
  autoDeselectSlice,
  optionsSlice,
  styleSlice,
  chatSlice,
  challengeSlice,
  historySlice,
  voteSlice,
  votersSlice,
  undoSlice,
  stageSlice,
] as readonly unknown[] as readonly Slice<unknown>[];
