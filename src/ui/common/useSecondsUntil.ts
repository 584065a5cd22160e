import type { Clock } from '../../core/ports.ts';
import { useWakeAt } from './useWakeAt.ts';

/** The whole seconds that are left until a time. It renders again with each, and rests at none. */
export function useSecondsUntil(clock: Clock, timeMs: number): number {
  const seconds = Math.max(0, Math.ceil((timeMs - clock.now()) / 1000));
  useWakeAt(clock, seconds > 0 ? timeMs - (seconds - 1) * 1000 : Infinity);
  return seconds;
}
