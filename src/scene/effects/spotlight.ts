// A lobby's own light: the spotlight on a seat, and the streaks of its cut-in.
import type { Point } from '../layout.ts';
import { swell } from '../motion/easing.ts';
import { CUT_IN_BAND } from '../motion/times.ts';
import { inkOf, repeat, type Pen } from './pen.ts';
import { lens, line } from './shapes.ts';

const BEAM = inkOf(0xfff3d0, 0xfff3d0, 0, 0.5);
const OUTLINE = inkOf(0xffffff, 0xffd766, 0.5, 0.3);
const GAP = 0.05;

/** The pen is around the seat, and `lamp` is where the light comes from. */
export function spotlight(pen: Pen, lamp: Point): void {
  const [across, up] = [pen.across + GAP, pen.up + GAP];
  pen.behind(BEAM, line([lamp.x, lamp.y], [0, 0], 0.06, Math.min(across, up * 1.2)), 0.3);
  for (const side of [-1, 1]) {
    pen.behind(OUTLINE, line([-across - 0.03, side * up], [across + 0.03, side * up], 0.04));
    pen.behind(OUTLINE, line([side * across, -up], [side * across, up], 0.04));
  }
}

/** Streaks race along a cut-in's band. The pen is around the screen. */
export function streaks(pen: Pen, elapsedMs: number): void {
  const { height, slant } = CUT_IN_BAND;
  repeat(9, (index, share) => {
    const way = (elapsedMs / 900 + pen.chance(index)) % 1;
    const x = pen.across * (1.1 - 2.2 * way);
    pen.behind(
      OUTLINE,
      lens([x, (share * 2 - 0.9) * pen.up * height + x * slant], slant, pen.across * 0.7, 0.008),
      swell(way),
    );
  });
}
