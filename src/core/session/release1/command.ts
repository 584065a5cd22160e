import * as v from 'valibot';
import { defineCommand } from '../../command.ts';
import { applyPatches } from '../../patches.ts';
import { gameAtom } from '../../roster/game/gameSlice.ts';
import { stateAtom } from '../../slice.ts';
import { readRelease1 } from './data.ts';
import { merge } from './merge.ts';
import { stampsSchema } from './stamps.ts';

/** `texts` are release 1's storage keys as it wrote them. One that cannot be read is left out. */
export const mergeRelease1 = defineCommand(
  'merge-release-1',
  { texts: v.record(v.string(), v.string()), stamps: stampsSchema },
  ({ texts, stamps }, { get, draft, id, nowMs }) => {
    const { data } = readRelease1(texts);
    applyPatches(draft, merge(get(stateAtom), { data, stamps, game: get(gameAtom), id, nowMs }).patches);
  },
  { undo: 'skips' },
);
export type MergeCommand = v.InferOutput<typeof mergeRelease1.schema>;
