// The lines of movement: the hunt's, a hit's, and each class's own move. `landedMs` counts from the end of the freeze.
import type { CharacterClass } from '../../core/roster/character.ts';
import { easeIn, easeOut, mix, progress, swell } from '../motion/easing.ts';
import { inkOf, repeat, TAU, type Course, type Pen } from './pen.ts';
import { lens, line } from './shapes.ts';

const WHITE = inkOf(0xffffff, 0x0a0c14, 0.2);
const BLACK = inkOf(0x0a0c14);
const AIR = inkOf(0xbcd6ff, 0xbcd6ff, 0, 0.6);
const STEEL = inkOf(0xdcebff, 0x1d3f8a, 0.34);

/** Air that rushes past the camera during the hunt. */
export function rush(pen: Pen, elapsedMs: number): void {
  if (pen.isOff) return;
  repeat(20, (index, share) => {
    const time = Math.sqrt(Math.max(0, elapsedMs)) / 9 + pen.chance(index);
    const [angle, way] = [(share + pen.chance(Math.floor(time), index) / 20) * TAU, time % 1];
    pen.behind(
      AIR,
      lens(pen.outFrom(angle, 0.15 + 1.2 * way * way), angle, 0.15 + 0.6 * way, 0.004 + 0.012 * way),
      0.7 * swell(way),
    );
  });
}

/** A manga's lines, black and white, all pointing at the card. */
export function impact(pen: Pen, landedMs: number): void {
  if (pen.isOff) return;
  repeat(26, (index, share) => {
    const angle = pen.angleAt(share + pen.chance(index) / 40);
    const tip = 0.1 + 0.3 * pen.chance(index, 1) + landedMs / 200;
    const course = line(pen.outFrom(angle, tip), pen.outFrom(angle, 2.8), 0, 0.02 + 0.09 * pen.chance(index, 2));
    pen.before(index % 3 ? WHITE : BLACK, course);
  });
}

/** Two cuts cross the card. */
function slash(pen: Pen, landedMs: number): void {
  repeat(2, (index) => {
    const cutMs = landedMs - index * 130;
    const [head, tail] = [easeOut(progress(cutMs, 0, 110)), easeIn(progress(cutMs, 90, 400))];
    const [across, up] = [(pen.across + 0.75) * (index ? 1 : -1), pen.up + 0.2];
    if (head === tail) return;
    pen.before(WHITE, [
      12,
      (along) => {
        const way = mix(tail, head, along);
        return [
          across * (1 - 2 * way + 0.25 * swell(way)),
          up * (1 - 2 * way - 0.1 * swell(way)),
          0.085 * swell(along) * (1 - tail),
        ];
      },
    ]);
  });
}

/** The right half of a shield's outline, from the middle of its top to its point. */
const SHIELD = [
  [0, 1.14],
  [0.45, 0.97],
  [1, 0.9],
  [1.02, 0.5],
  [0.99, 0.1],
  [0.88, -0.3],
  [0.66, -0.66],
  [0.36, -0.96],
  [0, -1.18],
] as const;
const SHIELD_WIDTH = 0.84;
const SLAM_MS = 150;

/** A shield comes down before the card and gives way to it, and the ground answers. */
function slam(pen: Pen, landedMs: number): void {
  const [fallen, rung] = [easeIn(progress(landedMs, 0, SLAM_MS)), progress(landedMs, SLAM_MS, 620)];
  if (rung === 1) return;
  const size = (pen.up + 0.16) * (mix(1.6, 0.86, fallen) + 0.5 * easeIn(rung));
  const half = 0.09 * fallen * (1 - rung);
  const knotAt = (along: number): readonly [number, number] =>
    SHIELD[Math.round(along * (SHIELD.length - 1))] ?? [0, 0];
  for (const side of [-1, 1]) {
    const rim: Course = [
      SHIELD.length,
      (along) => [side * knotAt(along)[0] * size * SHIELD_WIDTH, knotAt(along)[1] * size, half],
    ];
    pen[rung < 0.35 ? 'before' : 'behind'](STEEL, rim);
    repeat(3, (index) => {
      const [angle, reach] = [side < 0 ? Math.PI - index * 0.3 : index * 0.3, 0.45 + 0.9 * easeOut(rung)];
      const place = [side * pen.across * 0.6 + Math.cos(angle) * reach, Math.sin(angle) * reach - pen.up] as const;
      pen.behind(STEEL, lens(place, angle, 0.7 * swell(rung), 0.04 * (1 - rung)), swell(rung) * 9);
    });
  }
}

/** Streaks race past the card as it darts aside and back. */
function dash(pen: Pen, landedMs: number): void {
  repeat(13, (index, share) => {
    const way = progress(landedMs, pen.chance(index) * 200, pen.chance(index) * 200 + 480);
    const place = [(pen.across + 1.1) * (1 - 2 * easeOut(way) ** 1.5), (share * 2 - 0.92) * (pen.up + 0.1)] as const;
    const course = lens(
      place,
      0,
      (0.9 + pen.chance(index, 1)) * (1 - way * 0.6),
      0.012 + 0.026 * pen.chance(index, 2) * (1 - way),
    );
    pen[index % 3 ? 'behind' : 'before'](WHITE, course, swell(way) * 4);
  });
}

export const MOVES: Record<CharacterClass, (pen: Pen, landedMs: number) => void> = {
  Attacker: slash,
  Defender: slam,
  Runner: dash,
};
