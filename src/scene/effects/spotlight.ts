// A lobby's own light: the spotlight on a seat, and the bands of its cut-in.
import type { Point } from '../layout.ts';
import { inkOf, type Pen } from './pen.ts';
import { line } from './shapes.ts';

const BEAM = inkOf(0xfff3d0, 0xfff3d0, 0, 0.5);
const OUTLINE = inkOf(0xffffff, 0xffd766, 0.5, 0.3);
const GAP = 0.06;

/** The pen is around the seat, and `lamp` is where the light comes from. */
export function spotlight(pen: Pen, lamp: Point): void {
  const [across, up] = [pen.across + GAP, pen.up + GAP];
  pen.behind(BEAM, line([lamp.x, lamp.y], [0, 0], 0.06, Math.min(across, up * 1.2)), 0.3);
  for (const side of [-1, 1]) {
    pen.behind(OUTLINE, line([-across, side * up], [across, side * up], 0.05));
    pen.behind(OUTLINE, line([side * across, -up], [side * across, up], 0.05));
  }
}

/** Two bands in a team's color cut across the screen, which the pen is around. `drawn` goes from 0 to 1. */
export function banner(pen: Pen, color: string, drawn: number): void {
  const ink = inkOf(parseInt(color.slice(1), 16), 0xffffff, 0.14);
  for (const side of [-1, 1]) {
    const [x, y] = [side * pen.across, side * pen.up];
    pen.behind(ink, line([-x, y * 0.66], [x * (2 * drawn - 1), y * (0.66 + 0.2 * drawn)], 0.1, 0.02));
  }
}
