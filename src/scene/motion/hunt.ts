// The hunt: posters come out of the depth, one to the front at each step, and leave past the camera.
import { TELL_MS } from '../../core/draw/beats.ts';
import { faceOf, type Show } from '../../core/draw/show.ts';
import { stepAt, stepStartMs } from '../../core/draw/timeline.ts';
import type { Card } from '../../core/roster/character.ts';
import type { Theme } from '../../core/session/style.ts';
import type { Point } from '../layout.ts';
import { easeIn, easeOut, mix, progress, scatter, smooth } from './easing.ts';
import { EDGE_ON, flipped, poseOf, type Actor, type Pose, type Setting } from './frame.ts';

/** The steps before this one are too short to see: they are the deck that sweeps in, with its backs out. */
export const FIRST_FACE = 7;
/** The last decoy that comes to the front. The others fall away where they are. */
const LAST_FRONT = stepAt(TELL_MS);
const SWEEP_MS = 400;
const FALL_MS = 420;
/** Of the poster at the front. */
export const FRONT_SCALE = 0.8;
/** From this step on, the poster at the front dwells long enough to be looked at. */
const FIRST_DWELLING = 17;
/** How much a theme's cards flutter on their way. */
const FLUTTER: Record<Theme, number> = { wanted: 1, esports: 0, 'lower-third': 0 };
/** Paper is brighter than the others' night. */
const LOW_LAMP: Record<Theme, number> = { wanted: 0.56, esports: 0.8, 'lower-third': 0.9 };

/** How far the hunt has come, in steps. An even run gives way to posters that dwell at the front. */
function stepsAt(elapsedMs: number): number {
  const step = Math.min(stepAt(elapsedMs), LAST_FRONT);
  const swing = 2 * progress(elapsedMs, stepStartMs(step), stepStartMs(step + 1)) - 1;
  const eased = mix(swing, swing ** 3 * 0.86 + swing * 0.14, smooth(progress(step, 10, 18)));
  return step + Math.min(eased / 2, step < LAST_FRONT ? 1 : 0);
}

/** The lamp is low while the faces change too fast for the eye, so that nothing flashes. */
const lampAt = (elapsedMs: number, theme: Theme): number =>
  mix(LOW_LAMP[theme], 1, smooth(progress(elapsedMs, 1200, 2900)));

/** The way that one slot's posters take. */
interface Lane extends Point {
  /** How many are on their way at once. */
  depth: number;
  /** From which side a step's poster comes, as −1 or 1. */
  sideOf(step: number): number;
  /** The room on that side. */
  roomOn(side: number): number;
}

/** `far` is 1 where a poster sets out, and 0 at the front. */
function approaching(lane: Lane, step: number, far: number, { layout, shown, theme }: Setting): Partial<Pose> {
  const side = lane.sideOf(step);
  const flutter = FLUTTER[theme];
  const scale = FRONT_SCALE / (1 + 2.1 * far);
  if (layout.axis === 'x')
    return { x: lane.x + side * 0.5 * far, y: lane.y + 0.62 * easeOut(far), scale: scale * 1.15 };
  const out = Math.sin(Math.min(far * mix(1.6, 2.2, flutter), 2.2));
  return {
    x: lane.x + side * out * Math.max(0.3, lane.roomOn(side) - 0.32),
    y: lane.y + side * flutter * shown.height * (0.44 * far * far - 0.16 * Math.sin(far * Math.PI)),
    scale,
    turn: -side * 0.5 * Math.min(1, far * 4),
    roll: flutter * (-side * 0.5 * far + (scatter(step, lane.x) - 0.5) * (0.12 + 0.5 * far)),
  };
}

/** `gone` is 0 at the front, and 1 once a poster has passed the camera. */
function passing(lane: Lane, step: number, gone: number, { layout, theme }: Setting): Partial<Pose> {
  const [side, rise] = [lane.x === 0 ? -lane.sideOf(step) : lane.sideOf(step), step % 4 < 2 ? 1 : -1];
  const flutter = FLUTTER[theme];
  const opacity = 1 - smooth(progress(gone, 0.45, 0.9));
  if (layout.axis === 'x')
    return { x: lane.x, y: lane.y - 0.62 * gone, scale: FRONT_SCALE * (1.15 + 0.2 * gone), tip: 1.3 * gone, opacity };
  return {
    x: lane.x + side * 2.1 * gone * (0.5 + 0.5 * gone),
    y: lane.y + rise * flutter * 0.9 * gone * gone,
    scale: FRONT_SCALE * (1 + 0.9 * gone * gone + 0.2 * gone),
    turn: side * 0.9 * gone,
    roll: flutter * (-side * rise * 0.5 * gone + (scatter(step, lane.x) - 0.5) * 0.12),
    opacity,
  };
}

function laneOf({ layout, shown }: Setting, place: number, count: number): Lane {
  const { x, y } = layout.placeOf(place, count);
  const isAlone = x === 0 && layout.axis === 'y';
  return {
    x,
    y,
    depth: layout.axis === 'x' ? 3.5 : isAlone ? 9 : 4.5,
    sideOf: (step) => (isAlone ? (step % 2) * 2 - 1 : Math.sign(x)),
    roomOn: (side) => shown.width / 2 + side * (shown.x - x),
  };
}

const isDwelling = (step: number, ahead: number): boolean =>
  step >= FIRST_DWELLING && step <= LAST_FRONT && Math.abs(ahead) < 0.4;

/** The decoys of one rolling slot, until they have fallen away or Skip has ended them. */
export function huntOf(show: Show, place: number, setting: Setting): Actor {
  const lane = laneOf(setting, place, show.slots.length);
  const decoyOf = (step: number): Card | null =>
    step < FIRST_FACE ? null : faceOf(show, show.slots[place]?.reel[step]);

  function posterOf(step: number, ahead: number, elapsedMs: number): Pose {
    const far = Math.max(0, ahead) / lane.depth;
    const path = ahead < 0 ? passing(lane, step, -ahead, setting) : approaching(lane, step, far, setting);
    const pose = poseOf({ finish: isDwelling(step, ahead) ? 'flat' : 'rough', isNear: false, ...path });
    // On its way a poster turns from its back to its face.
    const twist = decoyOf(step) ? Math.PI * smooth(progress(far, 0.52, 0.8)) : Math.PI;
    pose.face = twist < EDGE_ON ? decoyOf(step) : null;
    const { turn = 0, tip = 0 } = flipped(setting.layout, twist < EDGE_ON ? twist : twist - Math.PI);
    const side = lane.sideOf(step);
    const swept = 1 - easeOut(progress(elapsedMs, -30 + far * 120, SWEEP_MS));
    const fall = progress(elapsedMs, TELL_MS + 60 + far * 260, TELL_MS + 60 + far * 260 + FALL_MS);
    pose.x += side * (swept * 1.3 + fall * 0.5);
    pose.y -= swept * 0.3 + easeIn(fall) * 1.5;
    pose.turn += side * (turn - swept * 0.6);
    pose.tip += tip - fall;
    pose.roll -= side * (swept * 0.5 + easeIn(fall) * 0.8) * Number(setting.layout.axis === 'y');
    pose.opacity *= (1 - smooth(progress(far, 0.86, 1))) * (1 - swept ** 4) * (1 - progress(fall, 0.6, 1));
    // The lamp hangs over the front: a poster is dark before it and after it.
    const lit = ahead < 0 ? 1 - 0.8 * smooth(progress(-ahead, 0.05, 0.6)) : 0.42 + 0.58 * (1 - far) ** 3;
    pose.light = pose.face ? lampAt(elapsedMs, setting.theme) * lit * (1 - 0.7 * fall) : mix(0.95, 0.6, far);
    return pose;
  }

  return (nowMs, frame) => {
    const elapsedMs = nowMs - show.startedAt;
    if (nowMs >= (show.skippedAt ?? Infinity) || elapsedMs > TELL_MS + 3 * FALL_MS) return;
    const steps = stepsAt(elapsedMs);
    for (let step = Math.floor(steps + lane.depth); step > steps - 1; step--) {
      const pose = posterOf(step, step - steps, elapsedMs);
      // The last ones must hide the winner's back until they fall.
      frame.poses.push(
        Object.assign(pose, { isNear: step >= LAST_FRONT - 1 && step <= Math.min(LAST_FRONT, steps + 0.6) }),
      );
    }
    for (let step = Math.ceil(steps); step < steps + lane.depth + 1; step++) {
      const decoy = decoyOf(step);
      if (decoy) frame.coming.push({ face: decoy, tell: null, finish: 'rough' });
      if (decoy && step < steps + 1.5 && isDwelling(step, 0))
        frame.coming.push({ face: decoy, tell: null, finish: 'flat' });
    }
  };
}
