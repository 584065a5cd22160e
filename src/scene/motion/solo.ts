// A solo draw from the tell on: the push-in, the hit, the name, and the way back to rest.
import { FREEZE_MS, givesBackAt, pullsOf, TELL_MS, toldAt, type Pull } from '../../core/draw/beats.ts';
import { isRolling, stepsEndOf, type Show } from '../../core/draw/show.ts';
import { WINNER_MS } from '../../core/draw/timeline.ts';
import { AURAS, crackle } from '../effects/auras.ts';
import { ELEMENT_LANDINGS } from '../effects/elements.ts';
import { rush } from '../effects/moves.ts';
import { penOf } from '../effects/pen.ts';
import { blockOf } from '../layout.ts';
import { dampedSwing, easeIn, easeOut, mix, progress, since, smooth } from './easing.ts';
import { EDGE_ON, flipped, poseOf, STILL_CAMERA, type Actor, type Frame, type Pose, type Setting } from './frame.ts';
import { blend, namingOf, pushedIn, type Naming } from './framing.ts';
import { FRONT_SCALE, huntOf } from './hunt.ts';
import { hit, landedMsOf, powerOf, shake, STILL_MS, strike, unveil } from './landing.ts';
import { CHANGE_MS, RETURN_MS } from './times.ts';

/** A back turns edge-on in the time before its hit. */
const FLIP_MS = 130;
const TREMBLE = { stars: 0.004, BF: 0.009, EX: 0.02 };

/** One rolling slot, and what its card needs to know. */
interface Slot {
  show: Show;
  setting: Setting;
  place: number;
  pull: Pull | undefined;
  naming: Naming;
  backAt: number;
}

/** The winner's back comes out from behind the last decoy, and strains the more the rarer it is. */
function backPose({ show, setting: { layout }, pull }: Slot, nowMs: number): Partial<Pose> {
  const emergesAt = Math.min(show.startedAt + TELL_MS, stepsEndOf(show) - FREEZE_MS);
  const come = easeOut(since(nowMs, emergesAt, 700));
  const waiting = { opacity: since(nowMs, emergesAt, 40), scale: mix(FRONT_SCALE * 0.92, 1, come), glow: come };
  const tell = toldAt(pull, nowMs);
  if (!pull || !tell) return waiting;
  const strain = progress(nowMs, pull.tellsAt, pull.hitsAt);
  const beats = dampedSwing(nowMs - pull.tellsAt, 500, 500) + dampedSwing(nowMs - pull.risesAt, 400, 400);
  return {
    ...waiting,
    tell,
    glow: 0,
    scale: waiting.scale * (1 + 0.07 * beats),
    roll: TREMBLE[tell] * Math.sin(nowMs / 13) * strain,
    gleam: -Math.sin(strain * 5),
    ...flipped(
      layout,
      EDGE_ON * easeIn(since(nowMs, pull.hitsAt - FLIP_MS, FLIP_MS)) - 0.22 * Math.sin(strain * Math.PI),
    ),
  };
}

/** The back that tells fades in over the plain one, and the winner over that. */
function calmBacks({ show, pull }: Slot, nowMs: number): Partial<Pose>[] {
  const changes = pull
    ? [show.startedAt, pull.tellsAt, pull.risesAt].filter((atMs) => atMs < pull.hitsAt)
    : [show.startedAt];
  return [...changes, pull?.hitsAt ?? Infinity].flatMap((atMs, index, times) => {
    const isCovered = nowMs >= (times[index + 1] ?? -Infinity) + CHANGE_MS;
    return isCovered ? [] : { tell: toldAt(pull, atMs), opacity: smooth(since(nowMs, atMs, CHANGE_MS)), glow: 0 };
  });
}

function playSlot(slot: Slot, nowMs: number, frame: Frame): void {
  const { show, setting, place, pull, naming, backAt } = slot;
  const { layout, isCalm } = setting;
  const at = layout.placeOf(place, show.slots.length);
  const isHit = pull !== undefined && nowMs >= pull.hitsAt;
  const backs = isCalm ? calmBacks(slot, nowMs) : isHit ? [] : [backPose(slot, nowMs)];
  frame.poses.push(...backs.map((back) => poseOf({ ...at, ...back })));
  const tell = toldAt(pull, nowMs);
  if (!pull || !tell) return;

  const returned = smooth(since(nowMs, backAt, RETURN_MS));
  const pen = penOf(frame, { ...at, size: 1, shape: layout, facing: Math.sign(at.x), seed: place }).faded(1 - returned);
  const tellsAt = Math.min(pull.tellsAt, pull.hitsAt - FREEZE_MS);
  // The lightning too stands still in the freeze.
  const toldMs = isCalm ? 1200 : Math.min(nowMs, pull.hitsAt) + landedMsOf(pull, nowMs) - tellsAt;
  const landedMs = landedMsOf(pull, nowMs);
  AURAS[tell](pen.faded(since(nowMs, tellsAt, isCalm ? CHANGE_MS : 80)), toldMs, isCalm ? 1 : powerOf(landedMs));
  if (!isHit) return void (tell === 'EX' && !isCalm && crackle(pen, toldMs));

  const pose = poseOf({ ...at, face: pull.card, glow: returned });
  const name = layout.axis === 'y' ? naming.places[place] : undefined;
  unveil(pull, landedMs, pose);
  pose.named = name ? returned : easeOut(progress(landedMs, 120, 380));
  if (isCalm) {
    Object.assign(pose, { opacity: smooth(since(nowMs, pull.hitsAt, CHANGE_MS / 2)), stamped: Infinity, named: 1 });
    ELEMENT_LANDINGS[pull.card.color](pen.faded(pose.opacity), STILL_MS);
  } else {
    hit(pull, landedMs, (name?.side ?? 0.3) * (1 - returned), layout, pose);
    shake(pull, landedMs, 1, frame.camera);
    strike(pull, landedMs, pen);
  }
  frame.poses.push(pose);
  if (!name) return;
  const come = easeOut(progress(landedMs, 110, 420));
  const slide = isCalm ? 0 : name.outward * (-0.7 * (1 - come) + 0.04 * progress(landedMs, 0, 1800) - 0.5 * returned);
  frame.headlines.push({ ...name, card: pull.card, slide, opacity: come * (1 - progress(returned, 0, 0.45)) });
}

/** The camera pushes in under the tell, makes room for the names after the hit, and goes back. */
function cameraOf(show: Show, setting: Setting, naming: Naming, backAt: number): Actor {
  const [first] = pullsOf(show);
  const near = pushedIn(setting, show.slots.length);
  return (nowMs, frame) => {
    const pushed = first
      ? smooth(since(nowMs, Math.min(first.tellsAt, first.hitsAt - 1), Math.max(1, first.hitsAt - first.tellsAt - 150)))
      : smooth(since(nowMs, show.startedAt + TELL_MS, WINNER_MS - TELL_MS)) * Number(show.skippedAt === undefined);
    const named = first && setting.layout.axis === 'y' ? easeOut(progress(landedMsOf(first, nowMs), 40, 430)) : 0;
    const held = blend(blend(STILL_CAMERA, near, pushed), naming.camera, named);
    frame.camera = blend(held, STILL_CAMERA, smooth(since(nowMs, backAt, RETURN_MS)));
  };
}

export function soloDrawOf(show: Show, setting: Setting): Actor[] {
  const { layout, shown, isCalm } = setting;
  const [count, pulls, backAt] = [show.slots.length, pullsOf(show), givesBackAt(show)];
  const naming = namingOf(blockOf(layout, count), count, shown, isCalm);
  const places = show.slots.flatMap((slot, place) => (isRolling(slot) ? place : []));
  const winners = places.map((place): Actor => {
    const slot = { show, setting, place, naming, backAt, pull: pulls.find((pull) => pull.place === place) };
    return (nowMs, frame) => playSlot(slot, nowMs, frame);
  });
  if (isCalm) return winners;
  const wind: Actor = (nowMs, frame) => {
    const elapsedMs = nowMs - show.startedAt;
    const strength =
      nowMs < stepsEndOf(show) ? progress(elapsedMs, 100, 400) * (1 - progress(elapsedMs, 2200, TELL_MS)) : 0;
    rush(
      penOf(frame, { x: 0, y: 0, size: 1, shape: { ...layout, ...blockOf(layout, count) } }).faded(strength),
      elapsedMs,
    );
  };
  return [
    cameraOf(show, setting, naming, backAt),
    wind,
    ...winners,
    ...places.map((place) => huntOf(show, place, setting)),
  ];
}
