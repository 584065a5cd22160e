import type { Refusal } from '../refusal.ts';
import type { PlanContext } from './action.ts';

/** A host that finds a time limit so long past has been asleep or closed. */
export const OVERDUE_MS = 10_000;

/**
 * Something that the host does by itself. Unlike the schedule, it may throw dice, so no page does it ahead, and it is done at
 * the time when the host gets to it. Its first command must see to it that it is no longer due.
 */
export interface Chore {
  atMs: number;
  plan(context: PlanContext): ({ type: string } | Refusal)[];
}
