// What the page around the canvas needs to know of a show's course.
import { cutInOf, givesBackAt, pullsOf } from '../../core/draw/beats.ts';
import { isDraw, type Show } from '../../core/draw/show.ts';
import { RUN_MS } from '../../core/draw/timeline.ts';
import { since, smooth } from './easing.ts';

/** The length of a pin, an unpin, a slide or a clear. */
export const CHANGE_MS = 480;
/** From giving the screen back until all is at rest. */
export const RETURN_MS = 700;
const DIM_MS = 400;
/** How long a lobby's best card takes to leave its seat, and to go back. */
export const CUT_IN = { comeMs: 240, goMs: 300 };
/** The band behind it: its share of the stage's height, and its slant in radians. */
export const CUT_IN_BAND = { height: 0.66, slant: 0.07 };

/** From this time on, nothing changes. */
export const stillAt = (show: Show): number =>
  isDraw(show) ? givesBackAt(show) + RETURN_MS : show.startedAt + CHANGE_MS;

/** How far the game is dimmed, from 0 to 1. A show that takes over from another starts from what that had reached. */
export function dimmingOf(show: Show, from = 0): (nowMs: number) => number {
  const { startedAt, revealedAt = -Infinity } = show;
  // Cards that have rested face down take the screen again.
  const beginsAt = revealedAt > startedAt + RUN_MS ? revealedAt : startedAt;
  const [dimsAt, liftsAt] = isDraw(show) ? [beginsAt, givesBackAt(show)] : [Infinity, Infinity];
  return (nowMs) => {
    const own = smooth(since(nowMs, dimsAt, DIM_MS)) * (1 - smooth(since(nowMs, liftsAt, RETURN_MS)));
    const carried = from * (1 - smooth(since(nowMs, beginsAt, DIM_MS)));
    return Math.min(1, own + carried);
  };
}

/** How far a lobby has made way for its cut-in, from 0 to 1. */
export function makingWayOf(show: Show): (nowMs: number) => number {
  const [comesAt, goesAt] = [(cutInOf(show)?.hitsAt ?? Infinity) - CUT_IN.comeMs, givesBackAt(show)];
  return (nowMs) => since(nowMs, comesAt, CUT_IN.comeMs) * (1 - since(nowMs, goesAt, CUT_IN.goMs));
}

/** The opacity of what stands beside the cards at rest. It fades while the reveal takes them from their places. */
export function presenceOf(show: Show): (nowMs: number) => number {
  const madeWayAt = makingWayOf(show);
  if (show.lobby) return (nowMs) => 1 - madeWayAt(nowMs);
  const leavesAt = Math.min(...pullsOf(show).map(({ tellsAt, hitsAt }) => Math.min(tellsAt, hitsAt - DIM_MS)));
  const returnsAt = givesBackAt(show) + RETURN_MS - DIM_MS;
  return (nowMs) => 1 - since(nowMs, leavesAt, DIM_MS) * (1 - since(nowMs, returnsAt, DIM_MS));
}
