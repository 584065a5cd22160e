import { dequal } from 'dequal/lite';
import { nextChangeOf, stepOf, type Show } from '../draw/show.ts';
import { LAST_STEP } from '../draw/timeline.ts';
import { pinsAtom } from '../formats/open.ts';
import { showAtom } from '../play/run.ts';
import { sourcedParts } from '../session/parts.ts';
import type { OverlayRecord } from '../session/record.ts';
import { resultsOf } from '../session/results.ts';
import type { Store } from '../session/session.ts';
import { stateAtom, type State } from '../slice.ts';

/**
 * Keeps the overlay's record in step with the state. The returned function sends the parts that have changed, at
 * first all of them, and gives the time of the next step.
 */
export function createPublisher(
  { get }: Store,
  siteUrl: () => string,
  publish: (parts: Partial<OverlayRecord>) => void,
): (nowMs: number) => number {
  let sent: { state: State; parts: Record<string, unknown>; show: Show; pins: readonly string[] } | undefined;
  let sentStep = -1;

  return (nowMs) => {
    let changed: Partial<OverlayRecord> = {};
    // Most calls are a run's steps, between which the state stands still.
    if (get(stateAtom) !== sent?.state) {
      const parts = sourcedParts(get);
      changed = Object.fromEntries(Object.entries(parts).filter(([name, part]) => !dequal(part, sent?.parts[name])));
      sent = { state: get(stateAtom), parts, show: get(showAtom), pins: get(pinsAtom) };
    }
    const { show, pins } = sent;
    const step = stepOf(show, nowMs);
    if (changed.show || step !== sentStep) changed.results = resultsOf(show, step, pins, siteUrl());
    sentStep = step;
    if (Object.keys(changed).length > 0) publish(changed);
    return step < LAST_STEP ? nextChangeOf(show, step) : Infinity;
  };
}
