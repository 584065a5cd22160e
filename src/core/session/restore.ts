import * as v from 'valibot';
import { defineCommand } from '../command.ts';
import { retimeShow } from '../draw/show.ts';
import { readyCheckSlice } from '../formats/lobby/night/readyCheck.ts';
import { roomSlice } from '../formats/lobby/night/room.ts';
import { chatLogSlice } from '../play/chat/log.ts';
import { chatSlice } from '../play/chat/settings.ts';
import { showSlice } from '../play/run.ts';
import { voteSlice } from '../play/vote.ts';
import { rewardsSlice } from './chat/rewards.ts';
import { release1Slice } from './release1/stamps.ts';
import { remoteSecretAtom, remoteSlice } from './remote.ts';
import { sealedStateSchema, unsealState } from './slices.ts';
import { undoSlice } from './undoStack.ts';

/**
 * Replaces everything with the state of a backup or a snapshot. The remote secret belongs to the link: it comes back
 * only with that, and never in place of a later one.
 */
export const restore = defineCommand(
  'restore',
  { state: sealedStateSchema, bringsLink: v.boolean() },
  ({ state: sealed, bringsLink }, { get, draft, nowMs }) => {
    const state = unsealState(sealed);
    const { show, run } = showSlice.of(state);
    // The backup's times are another clock's, and none of them may lie in this one's future.
    Object.assign(draft, state, {
      [showSlice.name]: { run, show: retimeShow(show, Math.min(0, nowMs - show.startedAt)) },
      [voteSlice.name]: voteSlice.initial,
      [readyCheckSlice.name]: readyCheckSlice.initial,
      [roomSlice.name]: { ...roomSlice.of(state), isShown: false },
      [chatSlice.name]: { ...chatSlice.of(state), lastRollAt: null },
      [chatLogSlice.name]: get(chatLogSlice.atom),
      // What viewers have paid for tonight stays, and what they paid for then has been done since.
      [rewardsSlice.name]: { ...get(rewardsSlice.atom), mapped: rewardsSlice.of(state).mapped },
      [undoSlice.name]: { ...undoSlice.of(state), changedAt: nowMs },
      [release1Slice.name]: get(release1Slice.atom),
      ...((!bringsLink || get(remoteSecretAtom)) && { [remoteSlice.name]: get(remoteSlice.atom) }),
    });
  },
  { undo: 'skips', replaces: (_command, get) => get(undoSlice.atom).next },
);
