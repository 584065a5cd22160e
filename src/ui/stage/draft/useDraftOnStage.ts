import { useMemo } from 'react';
import { MOVE_MS } from '../../../core/formats/lobby/draft/draft.ts';
import { leavesAtOf, type ShownDraft } from '../../../core/formats/lobby/draft/shown.ts';
import type { Clock } from '../../../core/ports.ts';
import { useHasCome } from '../../common/useWakeAt.ts';

/** A backup's times are another clock's. What seems to lie ahead has long been played. */
function inThePast(draft: ShownDraft, nowMs: number): ShownDraft {
  const past = (atMs: number): number => (atMs > nowMs + MOVE_MS ? 0 : atMs);
  return {
    ...draft,
    startedAt: past(draft.startedAt),
    moves: draft.moves.map((move) => ({ ...move, at: past(move.at) })),
  };
}

/** A draft for as long as it has the stage. */
export function useDraftOnStage(given: ShownDraft | null, clock: Clock): ShownDraft | null {
  const draft = useMemo(() => given && inThePast(given, clock.now()), [given, clock]);
  return useHasCome(clock, draft ? leavesAtOf(draft) : Infinity) ? null : draft;
}
