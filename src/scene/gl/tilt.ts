import type { CardShape } from '../layout.ts';
import type { Pose } from '../motion/frame.ts';

const EASE_MS = 90;
const LONGEST_STEP_MS = 34;
const CLOSE_ENOUGH = 0.002;
const TILT_RADIANS = 0.42;

/** How hard a card leans toward a pointer at this distance from its centre: most at its edge, and not at all far off. */
const leanAt = (distance: number): number => TILT_RADIANS * 2 * distance * Math.exp(-2 * distance * distance);

/** Follows the pointer, in stage units, and comes to an exact stop. */
export class Tilt {
  x = 0;
  y = 0;
  /** 0 once the pointer has left. */
  strength = 0;
  private readonly target = { x: 0, y: 0, strength: 0 };
  private lastAt = 0;

  aim(x: number | null, y: number): void {
    if (x === null) this.target.strength = 0;
    else Object.assign(this.target, { x, y, strength: 1 });
  }

  lean(pose: Pose, { width, height }: CardShape): void {
    const [across, up] = [(this.x - pose.x) / width, (this.y - pose.y) / height];
    pose.turn += (leanAt(across) * this.strength) / width;
    pose.tip -= leanAt(up) * this.strength * Math.exp(-2 * across * across);
  }

  /** Returns whether it is still on its way. */
  advance(nowMs: number): boolean {
    const { target } = this;
    const distance =
      Math.abs(target.x - this.x) + Math.abs(target.y - this.y) + Math.abs(target.strength - this.strength);
    const share = distance < CLOSE_ENOUGH ? 1 : 1 - Math.exp(-Math.min(nowMs - this.lastAt, LONGEST_STEP_MS) / EASE_MS);
    this.lastAt = nowMs;
    this.x += (target.x - this.x) * share;
    this.y += (target.y - this.y) * share;
    this.strength += (target.strength - this.strength) * share;
    return share < 1;
  }
}
