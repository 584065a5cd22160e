// Two pictures to judge the reveal over. Neither has anything of the real game.
import sharp from 'sharp';
import type { Size } from '../../src/scene/layout.ts';
import { scatter } from '../../src/scene/motion/easing.ts';

const PALETTES = {
  bright: {
    sky: '#8fd0ff',
    walls: ['#f3e3c3', '#e9b98e', '#fff8ea', '#d9c07a'],
    ground: ['#e2c98f', '#c7ad6c', '#a9c46a', '#fff3d1'],
  },
  dark: {
    sky: '#0a0d22',
    walls: ['#1a1730', '#231a2b', '#10182a', '#2c2030'],
    ground: ['#17141c', '#221c26', '#0f1518', '#2d1616'],
  },
};
export type Mood = keyof typeof PALETTES;

const many = (count: number, shape: (at: (salt: number) => number, index: number) => string): string =>
  Array.from({ length: count }, (_, index) => shape((salt) => scatter(index, salt), index)).join('');

/** A town square with a fight in it, damage numbers and a phone game's buttons. */
export function mockGame(mood: Mood, { width, height }: Size): Promise<Buffer> {
  const { sky, walls, ground } = PALETTES[mood];
  const houses = many(16, (at, index) => {
    const [x, top] = [index * 82 - 20, 60 + at(0) * 120];
    const windows = many(
      9,
      (_, pane) =>
        `<rect x="${x + 12 + (pane % 3) * 22}" y="${top + 26 + Math.floor(pane / 3) * 42}" width="11" height="20" fill="#54402e"/>`,
    );
    return `<rect x="${x}" y="${top}" width="84" height="300" fill="${walls[index % 4]}"/><rect x="${x - 4}" y="${top - 10}" width="92" height="12" fill="#b4442c"/>${windows}`;
  });
  const stones = many(
    700,
    (at, index) =>
      `<rect x="${at(1) * 1280}" y="${300 + at(2) * 420}" width="${20 + at(3) * 50}" height="${6 + at(4) * 12}" fill="${ground[index % 4]}"/>`,
  );
  const fighters = many(8, (at, index) => {
    const [x, y, hue] = [170 + index * 130 + at(5) * 50, 340 + at(6) * 190, at(7) * 360];
    const sparks = many(
      16,
      (by) =>
        `<path d="M${x} ${y + 30}l${(by(index) - 0.5) * 220} ${(by(index + 9) - 0.5) * 200}" stroke="hsl(${hue + by(3) * 90},100%,65%)" stroke-width="3"/>`,
    );
    return `${sparks}<rect x="${x - 16}" y="${y}" width="32" height="84" fill="hsl(${hue},70%,38%)"/><circle cx="${x}" cy="${y - 14}" r="16" fill="#f2c49b"/>
      <text x="${x + 20}" y="${y - 10}" font-family="sans-serif" font-weight="bold" font-size="30" fill="#ffe23a" stroke="#402">${1000 + Math.floor(at(8) * 9000)}</text>`;
  });
  const buttons = `<circle cx="110" cy="110" r="90" fill="#123a" stroke="#fff"/><circle cx="170" cy="560" r="90" fill="#0004" stroke="#fff"/>
    <circle cx="1140" cy="590" r="84" fill="#d2222a" stroke="#fff"/><circle cx="1010" cy="480" r="48" fill="#9b30d9" stroke="#fff"/><circle cx="970" cy="630" r="48" fill="#2466d0" stroke="#fff"/>
    <rect x="460" y="680" width="360" height="20" fill="#111"/><rect x="460" y="680" width="270" height="20" fill="#3fe04a"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1280" height="720"><rect width="1280" height="720" fill="${sky}"/>${houses}
    <rect y="300" width="1280" height="420" fill="${ground[0]}"/>${stones}${fighters}${buttons}</svg>`;
  return sharp(Buffer.from(svg)).resize(width, height).png().toBuffer();
}
