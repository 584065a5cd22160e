import { useEffect, useReducer } from 'react';
import type { Clock } from '../../core/ports.ts';

/** Renders again at the given time. With Infinity it sets no timer, which is how a page rests. */
export function useWakeAt(clock: Clock, timeMs: number): void {
  const [wakes, wake] = useReducer((count: number) => count + 1, 0);
  useEffect(() => (timeMs === Infinity ? undefined : clock.at(timeMs, wake)), [clock, timeMs, wakes]);
}

/** Whether a time has come. It renders again when it does. */
export function useHasCome(clock: Clock, timeMs: number): boolean {
  const hasCome = clock.now() >= timeMs;
  useWakeAt(clock, hasCome ? Infinity : timeMs);
  return hasCome;
}
