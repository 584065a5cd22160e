// `npm run filmstrips`, or `npm run filmstrips -- tiers lobby` for some: the reveal over a mock game, into test-results/.
import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { CLASSES, COLORS, type Unit } from '../../src/core/roster/character.ts';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { THEMES } from '../../src/core/session/style.ts';
import type { Size } from '../../src/scene/layout.ts';
import { startRelaySite } from '../harness/relaySite.ts';
import { launchOptions } from '../setup/browser.js';
import { buildTestSite } from '../setup/testSites.js';
import { film, type Shoot } from './film.ts';
import { filmStory, UNLIMITED } from './filmStory.ts';
import { mockGame } from './mockGame.ts';
import { PLAYERS, STORIES } from './stories.ts';

const SHEET_PX = 2000;
const SOURCE = { width: 1280, height: 720 };
const STANDING = { width: 1080, height: 1920 };
const WHOLE_MS = [120, 300, 850, 1700, 2650, 3100, 3650, 4400, 4610, 4740, 4900, 5100, 5500, 6200, 6850, 7400];
const LOBBY_MS = [200, 1200, 2500, 3500, 4400, 4800, 5700, 7000, 7900, 8400, 8520, 8800, 9200, 9900, 10_200, 10_800];

const decoys = bundledUnits.flatMap(({ id, isFeatured }) => (isFeatured ? id : []));
const idOf = (traits: Partial<Unit>): string =>
  [...bundledUnits]
    .reverse()
    .find((unit) => Object.entries(traits).every(([name, value]) => unit[name as keyof Unit] === value))?.id ?? '';
const [EX, BF, STARS] = ['gear-five-monkey-d-luffy', 'egghead-nami', idOf({ rarity: '4', color: 'Blue' })];

/** Each shoot of a strip fills a row, or several if it has more frames than `across`. */
const STRIPS: Record<string, { across: number; shoots: Partial<Shoot>[] }> = {
  tiers: { across: 4, shoots: [STARS, BF, EX].map((id) => ({ winners: [id], timesMs: [4400, 4610, 5100, 6200] })) },
  colors: {
    across: 4,
    shoots: COLORS.map((color) => ({
      winners: [idOf({ color, rarity: color === 'Light' ? 'EX' : 'BF' })],
      timesMs: [4900, 5100, 5400, 5800],
    })),
  },
  classes: {
    across: 4,
    shoots: CLASSES.map((role) => ({
      winners: [idOf({ class: role, rarity: '4' })],
      timesMs: [4710, 4780, 4860, 4980],
    })),
  },
  one: { across: 4, shoots: [{ winners: [EX] }] },
  ...Object.fromEntries(
    THEMES.map((theme) => [
      theme,
      {
        across: 4,
        shoots: [{ winners: [EX, BF], style: { theme, position: theme === 'lower-third' ? 'bottom' : 'center' } }],
      },
    ]),
  ),
  calm: {
    across: 4,
    shoots: [
      { winners: [EX], style: { reducedMotion: true }, timesMs: [300, 2500, 4400, 4700, 5100, 6200, 6850, 7400] },
    ],
  },
  standing: {
    across: 8,
    shoots: [[EX], [BF, STARS]].map((winners) => ({
      winners,
      viewport: { width: 720, height: 1280 },
      timesMs: [1600, 3100, 4400, 4610, 4900, 5300, 6200, 7400],
    })),
  },
  lobby: { across: 4, shoots: [{ winners: [], players: PLAYERS, timesMs: LOBBY_MS }] },
};

const NAMES = [...Object.keys(STRIPS), ...Object.keys(STORIES)];
const asked = process.argv.length > 2 ? process.argv.slice(2) : NAMES;
const unknown = asked.find((name) => !NAMES.includes(name));
if (unknown) throw new Error(`There is no strip “${unknown}”. The strips are ${NAMES.join(', ')}.`);

type Frame = { picture: Buffer; timeMs: number };

async function writeStrip(name: string, frames: readonly Frame[], viewport: Size, across: number): Promise<void> {
  for (const mood of ['bright', 'dark'] as const) {
    const game = await mockGame(mood, viewport);
    const cells = frames.map(async ({ picture, timeMs }, place) => {
      const label = `<svg width="170" height="48"><rect width="170" height="48"/><text x="10" y="36" font-size="36" font-family="sans-serif" fill="#fff">${timeMs / 1000} s</text></svg>`;
      const whole = await sharp(game)
        .composite([{ input: picture }, { input: Buffer.from(label), left: 0, top: 0 }])
        .png()
        .toBuffer();
      await sharp(whole).toFile(`test-results/filmstrips/frames/${name}-${mood}-${place}.png`);
      return sharp(whole)
        .resize(Math.floor(SHEET_PX / across))
        .toBuffer();
    });
    await sharp(await Promise.all(cells), { join: { across, shim: 4 } }).toFile(
      `test-results/filmstrips/${name}-${mood}.png`,
    );
  }
}

buildTestSite('relay');
mkdirSync('test-results/filmstrips/frames', { recursive: true });
const site = await startRelaySite(undefined, UNLIMITED);
const browser = await chromium.launch(await launchOptions());
try {
  for (const [name, { across, shoots }] of Object.entries(STRIPS)) {
    if (!asked.includes(name)) continue;
    const frames: Frame[] = [];
    const viewport = shoots[0]?.viewport ?? SOURCE;
    for (const { timesMs = WHOLE_MS, winners = [], ...shoot } of shoots) {
      const pictures = await film(browser, site.url, { ...shoot, winners, decoys, timesMs, viewport });
      frames.push(...pictures.map((picture, place) => ({ picture, timeMs: timesMs[place] ?? 0 })));
    }
    await writeStrip(name, frames, viewport, across);
  }
  for (const [name, story] of Object.entries(STORIES)) {
    if (!asked.includes(name)) continue;
    await writeStrip(name, await filmStory(browser, site, story, SOURCE), SOURCE, 3);
    await writeStrip(`${name}-standing`, await filmStory(browser, site, story, STANDING), STANDING, 6);
  }
} finally {
  await browser.close();
  await site.dispose();
}
