// A lobby's best card leaves its seat, and has the screen for a moment.
import { cutInOf, givesBackAt } from '../../core/draw/beats.ts';
import type { Show } from '../../core/draw/show.ts';
import { AURAS } from '../effects/auras.ts';
import { ELEMENT_LANDINGS } from '../effects/elements.ts';
import { penOf } from '../effects/pen.ts';
import { banner } from '../effects/spotlight.ts';
import { CARD_SHAPES, soloLayoutOf, type Area } from '../layout.ts';
import { TEAM_COLORS } from '../palette.ts';
import { easeIn, easeOut, mix, progress, since, smooth } from './easing.ts';
import { poseOf, type Actor, type Setting } from './frame.ts';
import { namingOf } from './framing.ts';
import { hit, landedMsOf, powerOf, shake, STILL_MS, strike, unveil } from './landing.ts';
import { CUT_IN, makingWayOf } from './times.ts';

/** How many times a lobby's units those of its cut-in are: it is framed as a solo draw in the same room would be. */
export function cutInSizeOf({ theme, shown }: Setting): number {
  const { stageWidth, stageHeight } = soloLayoutOf(theme, shown.height > shown.width);
  const isStrip = CARD_SHAPES[theme].axis === 'x';
  return Math.min(shown.width / (isStrip ? 3.6 : stageWidth), shown.height / (isStrip ? 2 : stageHeight));
}

export function cutInActorOf(show: Show, setting: Setting): Actor[] {
  const pull = cutInOf(show);
  if (!pull || !show.lobby) return [];
  const { layout, shown, theme, isCalm } = setting;
  const [size, shape, madeWayAt, goesAt] = [
    cutInSizeOf(setting),
    CARD_SHAPES[theme],
    makingWayOf(show),
    givesBackAt(show),
  ];
  const scaled = ({ x, y, width, height }: Area, by: number): Area => ({
    x: x * by,
    y: y * by,
    width: width * by,
    height: height * by,
  });
  const { camera, places } = namingOf(shape, 1, scaled(shown, 1 / size), false);
  const [seat, home] = [show.lobby.seats[Math.floor(pull.place / show.lobby.cardsEach)], layout.placeOf(pull.place, 0)];
  const at = { x: camera.x * size, y: camera.y * size, size: camera.zoom * size };

  const actor: Actor = (nowMs, frame) => {
    const madeWay = madeWayAt(nowMs);
    if (madeWay === 0) return;
    for (const pose of frame.poses) pose.opacity *= 1 - smooth(madeWay);
    const [landedMs, gone] = [landedMsOf(pull, nowMs), since(nowMs, goesAt, CUT_IN.goMs)];
    const way = isCalm ? 1 : easeIn(madeWay);
    const pose = poseOf({
      face: pull.card,
      x: mix(home.x, at.x, way),
      y: mix(home.y, at.y, way),
      scale: mix(layout.height / shape.height, at.size, way),
      opacity: Math.min(1, madeWay * (isCalm ? 1 : 4)),
      glow: 0,
      named: Number(isCalm),
    });
    unveil(pull, landedMs, pose);
    const pen = penOf(frame, { ...at, shape, seed: pull.place }).faded(madeWay ** 3);
    banner(
      penOf(frame, { ...shown, size, shape: scaled(shown, 1 / size) }).faded(madeWay),
      TEAM_COLORS[seat?.team ?? 0],
      isCalm ? 0 : nowMs - pull.hitsAt + 1000,
    );
    AURAS[pull.tier](pen, isCalm ? 1200 : landedMs + 1000, isCalm ? 1 : powerOf(landedMs) * way);
    if (isCalm) {
      pose.stamped = Infinity;
      ELEMENT_LANDINGS[pull.card.color](pen, STILL_MS);
    } else if (nowMs >= pull.hitsAt) {
      hit(pull, landedMs, 1 - gone, shape, pose);
      shake(pull, landedMs, size, frame.camera);
      strike(pull, landedMs, pen);
    }
    frame.poses.push(pose);
    const come = easeOut(progress(landedMs, 0, 280));
    for (const { area, align, towardX } of places) {
      const slide = isCalm ? 0 : size * (0.6 * (come - 1) + 0.4 * gone);
      frame.headlines.push({
        card: pull.card,
        player: seat?.name,
        area: scaled(area, size),
        align,
        towardX: towardX * size,
        slide,
        opacity: come * (1 - progress(gone, 0, 0.4)),
      });
    }
  };
  return [actor];
}
