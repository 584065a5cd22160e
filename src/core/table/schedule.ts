import { atom, type Getter, type Setter } from 'jotai/vanilla';
import { portsAtom } from '../ports.ts';
import { catalogAtom, resolve } from '../roster/library.ts';
import { endOf, nextChangeOf, stepOf } from '../show/show.ts';
import { LAST_STEP } from '../show/timeline.ts';
import { voteDeadlineAtom, voteSlice } from '../stream/vote.ts';
import { tendVoteAtom } from '../stream/voteCommands.ts';
import { commitAtom } from '../undo/undo.ts';
import { ownShowIdAtom, runAtom, showAtom, stepAtom, type Run } from './stage.ts';

/** A page that only watches a run gives the page that started it this long to settle it first. */
const WATCHER_GRACE_MS = 250;

const settleTimeAtom = atom((get): number => {
  const show = get(showAtom);
  return endOf(show) + (get(ownShowIdAtom) === show.id ? 0 : WATCHER_GRACE_MS);
});

/** Makes a finished run count. It depends only on stored data, so two pages that both settle it agree. */
function settle(get: Getter, set: Setter, run: Run): void {
  const show = get(showAtom);
  const cards = resolve(get(catalogAtom), run.winners).map(({ id, name }) => ({ id, name }));
  const entry = { id: show.id, at: show.startedAt, cards, ...(show.requestedBy && { requestedBy: show.requestedBy }) };
  const { table, deselect, reselect, vote } = run;
  set(commitAtom, { label: 'draw', table, deselect, reselect, history: { id: show.id, entry } });
  if (vote) set(voteSlice.atom, { endsAt: endOf(show) + vote.durationMs, counts: [0, 0], ...vote });
}

/** Brings the step up to the clock. A late timer lands on the step now due. */
export const followClockAtom = atom(null, (get, set): void => {
  set(stepAtom, get(runAtom) ? stepOf(get(showAtom), get(portsAtom).clock.now()) : LAST_STEP);
});

/** Does whatever has fallen due. Returns the time at which it fell due, or null if nothing had. */
export const catchUpAtom = atom(null, (get, set): number | null => {
  const run = get(runAtom);
  const dueAt = get(run ? settleTimeAtom : voteDeadlineAtom);
  if (dueAt > get(portsAtom).clock.now()) return null;
  if (run) settle(get, set, run);
  else set(tendVoteAtom);
  return dueAt;
});

/** When the clock next matters, or Infinity at rest. */
export const nextDeadlineAtom = atom((get): number => {
  if (!get(runAtom)) return get(voteDeadlineAtom);
  return get(stepAtom) < LAST_STEP ? nextChangeOf(get(showAtom), get(stepAtom)) : get(settleTimeAtom);
});
