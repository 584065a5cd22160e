// The courses that several effects share.
import { mix, scatter, swell } from '../motion/easing.ts';
import type { Course } from './pen.ts';

type Place = readonly [x: number, y: number];

/** A straight stroke, with half its width at its start and at its end. */
export const line = ([x, y]: Place, [toX, toY]: Place, half: number, toHalf = half): Course => [
  2,
  (along) => [mix(x, toX, along), mix(y, toY, along), mix(half, toHalf, along)],
];

/** Pointed at both ends, as a leaf, a spark or a streak is. `count` 3 gives a diamond. */
export const lens = ([x, y]: Place, angle: number, length: number, half: number, count = 3): Course => [
  count,
  (along) => [
    x + Math.cos(angle) * length * (along - 0.5),
    y + Math.sin(angle) * length * (along - 0.5),
    half * swell(along),
  ],
];

export const dot = ([x, y]: Place, radius: number): Course => [
  radius > 0.035 ? 9 : 5,
  (along) => [x - Math.cos(along * Math.PI) * radius, y, Math.sin(along * Math.PI) * radius],
];

/** Lightning: it jags the same way for the same seed, and thins to its tip. */
export function bolt([x, y]: Place, [toX, toY]: Place, half: number, seed: number, count = 9): Course {
  const [right, upward] = [toX - x, toY - y];
  return [
    count,
    (along) => {
      const knot = Math.round(along * (count - 1));
      const aside =
        knot === 0
          ? 0
          : ((knot % 2 ? 1 : -1) * (0.015 + 0.075 * scatter(knot, seed))) /
            Math.max(1, Math.hypot(right, upward) * 0.7);
      const way = along + (knot === 0 ? 0 : (scatter(knot, seed + 1) - 0.5) / count);
      const thickness = (1 - along) ** 0.7 * (0.55 + 0.75 * scatter(knot, seed + 2));
      return [x + right * way - upward * aside, y + upward * way + right * aside, half * thickness];
    },
  ];
}

/** A four-pointed glint, as two strokes. */
export const glint = (place: Place, size: number): Course[] => [
  lens(place, 0, size * 1.5, size * 0.12),
  lens(place, Math.PI / 2, size * 2, size * 0.12),
];
