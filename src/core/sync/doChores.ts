import type { Getter } from 'jotai/vanilla';
import { FORMATS } from '../formats/open.ts';
import type { Clock, Randomness } from '../ports.ts';
import type { Refusal } from '../refusal.ts';

interface ChorePorts {
  clock: Clock;
  random: Randomness;
  issue(planned: { type: string } | Refusal): Refusal | null;
}

/** Does the formats' chores that are due, and gives the time of the next. One that cannot be begun waits for the next change. */
export function doChores(get: Getter, ports: ChorePorts): number {
  const { clock, random, issue } = ports;
  const nowMs = clock.now();
  const [chore] = Object.values(FORMATS)
    .flatMap((format) => format.choresOf?.(get, nowMs) ?? [])
    .filter(({ atMs }) => atMs < Infinity)
    .sort((a, b) => a.atMs - b.atMs);
  if (!chore || chore.atMs > nowMs) return chore?.atMs ?? Infinity;
  const [refusal] = chore.plan({ askedBy: { via: 'page' }, at: clock.wallTime(), random }).map(issue);
  return refusal ? Infinity : doChores(get, ports);
}
