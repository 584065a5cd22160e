// Each tier's light, from its tell until the screen is given back. `toldMs` counts from the tell, and `power` is its size.
import type { Tier } from '../../core/roster/character.ts';
import { easeOut, mix, progress, swell } from '../motion/easing.ts';
import { inkOf, repeat, TAU, type Pen } from './pen.ts';
import { bolt, dot, glint, line } from './shapes.ts';

const INK = inkOf(0x120c08, 0xf3e6c4, 0.12);
const PAPER = inkOf(0xf6ebcd, 0x120c08, 0.1);
const [INK_HAIR, PAPER_HAIR] = [inkOf(0x0c0805), inkOf(0xf6ebcd)];
const GOLD_RAY = inkOf(0xffe88a, 0xb86400, 0.3, 0.25);
const GOLD_DUST = inkOf(0xfff6cf, 0xffb914, 0.4);
const BLACK_BOLT = inkOf(0x050006, 0xff3a5e, 0.36, 0.12);
const HOT_BOLT = inkOf(0xffffff, 0xff1f4b, 0.42, 0.15);

const STRANDS = 5;

/** A dry brush goes round the card, once in paper and once in ink. Its hairs part as it runs out, and it spatters. */
function inkAndPaper(pen: Pen, toldMs: number, power: number): void {
  const [across, up] = [pen.across + 0.42, pen.up + 0.14];
  repeat(2 * STRANDS, (index) => {
    const [round, strand] = [Math.floor(index / STRANDS), (index % STRANDS) - 2];
    const sweep =
      easeOut(progress(toldMs, round * 220, 800 + round * 220)) *
      TAU *
      (0.9 - 0.08 * Math.abs(strand) - 0.16 * pen.chance(index));
    const start = 2.2 + round * 2.9 + toldMs / 5000 + 0.03 * strand * strand;
    pen.behind(round ? INK_HAIR : PAPER_HAIR, [
      40,
      (along) => {
        const [angle, radius] = [
          start - along * sweep,
          1.1 - 0.022 * along * sweep - round * 0.17 + strand * 0.042 * power,
        ];
        const pressure = Math.min(1, along * 20) * (1 - along) ** 0.75 * (1 + 0.2 * Math.sin(along * 23 + index * 2));
        return [Math.cos(angle) * across * radius, Math.sin(angle) * up * radius, 0.036 * pressure * power];
      },
    ]);
  });
  repeat(16, (index, share) => {
    const thrown = easeOut(progress(toldMs, share * 700, share * 700 + 350));
    const place = pen.outFrom(pen.angleAt(share), (0.45 + 0.55 * pen.chance(index)) * thrown);
    if (index % 2)
      return pen.behind({ ...INK, rimShare: 0.22 }, dot(place, (0.015 + 0.05 * pen.chance(index, 1) ** 2) * thrown));
    const flutter = toldMs / 300 + index;
    const [right, upward] = [Math.cos(flutter / 2) * 0.06, Math.sin(flutter / 2) * 0.06];
    const [x, y] = [place[0] + 0.04 * Math.sin(flutter), place[1] - toldMs / 12_000];
    pen.behind(
      PAPER,
      line([x - right, y - upward], [x + right, y + upward], 0.045 * Math.abs(Math.cos(flutter)) * thrown),
    );
  });
}

/** Rays turn behind the card, and gold dust rises through them. */
function gold(pen: Pen, toldMs: number, power: number): void {
  const grown = easeOut(progress(toldMs, 0, 700)) * power;
  repeat(16, (index, share) => {
    const way = (share + toldMs / 40_000) % 1;
    const [angle, length] = [pen.angleAt(way), (index % 2 ? 0.7 : 1.5) * grown * (0.8 + 0.3 * pen.chance(index))];
    const half = (index % 2 ? 0.045 : 0.085) * grown;
    pen.behind(GOLD_RAY, [
      3,
      (along) => [...pen.outFrom(angle, along ** 2 * length - 0.05), half * (along < 1 ? mix(0.6, 1.4, along) : 0)],
    ]);
  });
  repeat(12, (index, share) => {
    const age = (toldMs / 1300 + pen.chance(index)) % 1;
    const [x, y] = pen.outFrom(pen.angleAt(share), 0.05 + 0.7 * pen.chance(index, 1));
    for (const course of glint([x, y + 0.2 * age], 0.1 * swell(age) * grown)) pen.behind(GOLD_DUST, course);
  });
}

/** Each bolt strikes again after this long, at a time of its own, so that the light never comes or goes as a whole. */
const STRIKE_MS = 340;

function blackLightning(pen: Pen, toldMs: number, power: number): void {
  const grown = easeOut(progress(toldMs, 0, 500)) * power;
  repeat(7, (index, share) => {
    const time = toldMs / STRIKE_MS + ((index * 0.38) % 1);
    const [seed, age] = [Math.floor(time) * 7 + index, time % 1];
    const angle = pen.angleAt(share + pen.chance(seed) * 0.1);
    // It runs furthest along the screen.
    const reach = (0.7 + 0.5 * pen.chance(seed, 1) + 1.1 * Math.abs(Math.cos(angle))) * grown;
    const length = reach * mix(0.6, 1, easeOut(progress(age, 0, 0.2)));
    const half = 0.115 * grown * (1 - 0.7 * age * age);
    const [from, fork] = [pen.outFrom(angle, -0.1), pen.outFrom(angle, length * 0.25)];
    const to = pen.outFrom(angle + (index % 2 ? 0.4 : -0.4), length * 0.85);
    pen.behind(HOT_BOLT, bolt(fork, to, half * 0.3, seed + 99, 8));
    pen.behind(BLACK_BOLT, bolt(from, pen.outFrom(angle, length), half, seed, 11));
  });
}

export const AURAS: Record<Tier, (pen: Pen, toldMs: number, power: number) => void> = {
  stars: inkAndPaper,
  BF: gold,
  EX: blackLightning,
};

/** Before an EX turns, its lightning also runs over its back. */
export function crackle(pen: Pen, toldMs: number): void {
  repeat(3, (index) => {
    const time = toldMs / STRIKE_MS + index / 3;
    const seed = Math.floor(time) * 3 + index;
    const angle = pen.chance(seed) * TAU;
    const half = 0.04 * progress(toldMs, 420, 700) * (1 - (time % 1));
    pen.before(HOT_BOLT, bolt(pen.outFrom(angle, 0.1), pen.outFrom(angle + 2.4, 0), half, seed, 11));
  });
}
