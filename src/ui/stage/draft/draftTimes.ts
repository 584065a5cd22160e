import type { ShownDraft } from '../../../core/formats/lobby/draft/shown.ts';
import type { Clock } from '../../../core/ports.ts';
import { useHasCome } from '../../common/useWakeAt.ts';

/** How long a ban or a pick has the screen, and how long the table stays after the last. */
export const MOVE_MS = 1700;
const LINGER_MS = MOVE_MS + 1100;

/** A draft for as long as it has the stage. */
export function useDraftOnStage(draft: ShownDraft | null, clock: Clock): ShownDraft | null {
  const endedAt = draft && draft.moves[draft.turns.length - 1]?.at;
  return useHasCome(clock, (endedAt ?? Infinity) + LINGER_MS) ? null : draft;
}
