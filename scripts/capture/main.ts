// `npm run capture`: the README's pictures into docs/, and filmstrips for judging the reveal into test-results/.
import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { LOBBY_SIZE } from '../../src/core/draw/seats.ts';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import { bundledUnits } from '../../src/core/roster/bundledUnits.ts';
import { THEMES } from '../../src/core/session/style.ts';
import { AFTERGLOW_MS } from '../../src/scene/motion/pose.ts';
import { openPage, overlayLinkOf, whenDrawing } from '../harness/pages.ts';
import { startRelaySite } from '../harness/relaySite.ts';
import { launchOptions } from '../setup/browser.js';
import { buildTestSite } from '../setup/testSites.js';
import { film } from './film.ts';

const FRAME_MS = 40;
const LAST_FRAME_MS = 1500;
const STRIP_TIMES_MS = [
  60, 180, 300, 390, 560, 900, 1400, 1900, 2640, 3480, 4200, 4520, 4640, 4740, 4850, 4960, 5130, 5300, 5700, 7200,
];
/** Between them, every element's burst and both foils. */
const PAIRS = [
  ['gear-five-monkey-d-luffy', 'raid-on-onigashima-roronoa-zoro'],
  ['man-who-dreams-of-becoming-the-king-of-the-pirates-monkey-d-luffy', 'egghead-jinbe'],
  ['great-pirate-edward-newgate', 'navy-hq-sword-koby'],
];
const winners = PAIRS[0] ?? [];
const decoys = bundledUnits.filter(({ isFeatured }) => isFeatured).map(({ id }) => id);

const onNavy = (frames: Buffer[]): Promise<Buffer[]> =>
  Promise.all(frames.map((frame) => sharp(frame).flatten({ background: '#0e1a30' }).toBuffer()));

buildTestSite('relay');
// A new page on a site that has been used opens the setup that is in use there.
const [site, unusedSite] = await Promise.all([startRelaySite(), startRelaySite()]);
const browser = await chromium.launch(await launchOptions());
try {
  mkdirSync('test-results', { recursive: true });
  for (const [index, theme] of THEMES.entries()) {
    const viewport = { width: 500, height: theme === 'lower-third' ? 130 : 350 };
    const frames = await film(browser, site.url, {
      winners: PAIRS[index] ?? [],
      decoys,
      timesMs: STRIP_TIMES_MS,
      viewport,
      style: { theme },
    });
    await sharp(await onNavy(frames), { join: { across: 4, shim: 4 } }).toFile(`test-results/filmstrip-${theme}.png`);
  }

  const timesMs = Array.from({ length: Math.ceil((RUN_MS + AFTERGLOW_MS) / FRAME_MS) }, (_, frame) => frame * FRAME_MS);
  const frames = await onNavy(
    await film(browser, site.url, { winners, decoys, timesMs, viewport: { width: 560, height: 380 } }),
  );
  // The result comes first, for viewers that show only one frame.
  await sharp([...frames.slice(-1), ...frames], { join: { animated: true } })
    .webp({ quality: 62, loop: 0, delay: [LAST_FRAME_MS, ...frames.map(() => FRAME_MS)] })
    .toFile('docs/reveal.webp');

  const control = await openPage(browser, unusedSite.url, {
    viewport: { width: 1440, height: 1060 },
  });
  await whenDrawing(control);
  await control.keyboard.press('m');
  await control.waitForTimeout(RUN_MS + AFTERGLOW_MS + 500);
  await sharp(await control.screenshot())
    .webp({ quality: 80 })
    .toFile('docs/control-page.webp');

  await control.getByRole('tab', { name: 'Lobby' }).click();
  await control
    .getByLabel('Players')
    .fill(Array.from({ length: LOBBY_SIZE }, (_, seat) => `Player ${seat + 1}`).join('\n'));
  await control.getByLabel('Series', { exact: true }).selectOption('3');
  await control.getByRole('button', { name: 'Draw the lobby' }).click();
  await control.getByRole('button', { name: 'Team A won' }).click();
  const overlay = await openPage(browser, await overlayLinkOf(control), { viewport: { width: 1280, height: 720 } });
  await whenDrawing(overlay);
  await overlay.waitForTimeout(AFTERGLOW_MS);
  const [lobby] = await onNavy([await overlay.screenshot({ omitBackground: true })]);
  await sharp(lobby).webp({ quality: 80 }).toFile('docs/lobby.webp');
} finally {
  await browser.close();
  await Promise.all([site.dispose(), unusedSite.dispose()]);
}
