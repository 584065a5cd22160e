// A lobby's own light: the spotlight on a seat, and the bands of its cut-in.
import type { Point } from '../layout.ts';
import { swell } from '../motion/easing.ts';
import { inkOf, repeat, type Pen } from './pen.ts';
import { lens, line } from './shapes.ts';

const BEAM = inkOf(0xfff3d0, 0xfff3d0, 0, 0.5);
const OUTLINE = inkOf(0xffffff, 0xffd766, 0.5, 0.3);
const GAP = 0.05;
const SLANT = 0.05;

/** The pen is around the seat, and `lamp` is where the light comes from. */
export function spotlight(pen: Pen, lamp: Point): void {
  const [across, up] = [pen.across + GAP, pen.up + GAP];
  pen.behind(BEAM, line([lamp.x, lamp.y], [0, 0], 0.06, Math.min(across, up * 1.2)), 0.3);
  for (const side of [-1, 1]) {
    pen.behind(OUTLINE, line([-across - 0.03, side * up], [across + 0.03, side * up], 0.04));
    pen.behind(OUTLINE, line([side * across, -up], [side * across, up], 0.04));
  }
}

/** Streaks in a team's color race along the top and the foot of the screen, which the pen is around. */
export function banner(pen: Pen, color: string, elapsedMs: number): void {
  const inks = [inkOf(parseInt(color.slice(1), 16)), inkOf(0xffffff)];
  repeat(10, (index) => {
    const [side, way] = [index % 2 ? 1 : -1, (elapsedMs / 1500 + pen.chance(index)) % 1];
    const x = side * pen.across * (2.4 * way - 1.2);
    const place = [x, side * pen.up * (0.66 + index * 0.025) + x * SLANT] as const;
    pen.behind(
      inks[Number(index > 7)] ?? BEAM,
      lens(place, SLANT, pen.across * 1.3, index > 7 ? 0.008 : 0.035),
      swell(way) * 3,
    );
  });
}
