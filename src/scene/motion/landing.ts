// A card that has the screen, from its hit on: the freeze, its class's move, and its name.
import { FREEZE_MS, markCountOf, STAMP_MS, type Pull } from '../../core/draw/beats.ts';
import type { CharacterClass, Tier } from '../../core/roster/character.ts';
import { ELEMENT_LANDINGS } from '../effects/elements.ts';
import { impact, MOVES } from '../effects/moves.ts';
import type { Pen } from '../effects/pen.ts';
import type { Size } from '../layout.ts';
import { dampedSwing, easeIn, easeOut, mix, progress, smooth, swell } from './easing.ts';
import type { Camera, Pose } from './frame.ts';

/** How hard each tier hits. */
const FORCE: Record<Tier, number> = { stars: 0.6, BF: 0.8, EX: 1 };
/** Under reduced motion an effect stands still at this moment of its course. */
export const STILL_MS = 420;

/** A tier's light draws in while the element has the stage. */
export const powerOf = (landedMs: number): number =>
  1 - 0.38 * progress(landedMs, 60, 360) + 0.2 * progress(landedMs, 1000, 1500);

/** The time since a hit's freeze ended. It is 0 during the freeze. */
export const landedMsOf = ({ hitsAt }: Pull, nowMs: number): number => Math.max(0, nowMs - hitsAt - FREEZE_MS);

/** What each class's move does to its card. */
const BODIES: Record<CharacterClass, (landedMs: number, pose: Pose) => void> = {
  Attacker(landedMs, pose) {
    pose.roll += 0.1 * dampedSwing(landedMs, 300, 520) - 0.1 * dampedSwing(landedMs - 130, 300, 520);
  },
  Defender(landedMs, pose) {
    pose.y += 0.1 * swell(progress(landedMs, 0, 150)) - 0.07 * dampedSwing(landedMs - 150, 260, 480);
    pose.tip -= 0.35 * swell(progress(landedMs, 0, 150));
  },
  Runner(landedMs, pose) {
    const dash = dampedSwing(landedMs, 520, 700);
    pose.x += 0.4 * dash;
    pose.roll -= 0.2 * dash;
  },
};

/** Its silhouette gives way to its art, its rarity is stamped and its bounty counts up. */
export function unveil(pull: Pull, landedMs: number, pose: Pose): void {
  pose.silhouette = 1 - smooth(progress(landedMs, 190, 340));
  pose.counted = progress(landedMs, 380, 1300);
  pose.gleam = mix(-1.6, 0, easeOut(progress(landedMs, 120, 2200)));
  pose.stamped = Math.min(markCountOf(pull.card), 1 + (landedMs - STAMP_MS.first) / STAMP_MS.next);
}

/** Adds the hit to the pose of a card. `leaning` is how far it turns toward its name, and 0 once it has gone to rest. */
export function hit(pull: Pull, landedMs: number, leaning: number, { width }: Size, pose: Pose): void {
  const held = 1 - easeOut(progress(landedMs, 0, 200));
  const force = FORCE[pull.tier];
  pose.scale *= 1 + force * (0.13 * held - 0.07 * dampedSwing(landedMs - 60, 380, 760));
  pose.turn += -0.32 * held + leaning * (0.24 + 0.12 * Math.cos(landedMs / 420)) * (1 - held);
  pose.tip += 0.08 * Math.abs(leaning) * Math.sin(landedMs / 520);
  pose.roll += 0.07 * held;
  pose.pop = Math.max(held, 0.2 * Math.abs(leaning)) + 0.6 * swell(progress(landedMs, 190, 520));
  BODIES[pull.card.class](landedMs, pose);
  // A strip's ends are far from its middle.
  pose.turn /= width;
  pose.roll /= width;
}

/** `size` is the card's scale, as the shake goes by what is seen. */
export function shake({ tier }: Pull, landedMs: number, size: number, camera: Camera): void {
  const force = FORCE[tier] * size;
  camera.x += 0.06 * force * dampedSwing(landedMs, 95, 520);
  camera.y += 0.045 * force * dampedSwing(landedMs, 70, 460);
  camera.roll += 0.018 * FORCE[tier] * dampedSwing(landedMs, 130, 480);
}

/** The effects of a landing: the lines of the freeze, the card's element and its class's move. */
export function strike({ card }: Pull, landedMs: number, pen: Pen): void {
  impact(pen.faded(1 - easeIn(progress(landedMs, 0, 130))), landedMs);
  if (landedMs === 0) return;
  ELEMENT_LANDINGS[card.color](pen, landedMs);
  MOVES[card.class](pen, landedMs);
}
