import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { REVEAL_MS, staged } from '../capture/film.ts';
import { openPage, overlayLinkOf, whenDrawing } from '../harness/pages.ts';
import { unseen } from '../harness/probes.ts';
import { startRelaySite, type RelaySite } from '../harness/relaySite.ts';
import { cpuPercent, inBrowser, median, report } from './report.ts';

const SPAN_MS = REVEAL_MS - 200;
const RUNS = 3;
/** Each rate is a share of the display's or, at the largest size, of the two bare planes'. */
const SIZES = [
  { width: 800, height: 600, against: 'the display', rate: 0.95, resolution: 100, cpuTarget: { atMost: 106 } },
  { width: 1280, height: 720, against: 'the display', rate: 0.9, resolution: 75 },
  { width: 1920, height: 1080, against: 'the planes', rate: 0.95, resolution: 60 },
];
const FEATURED = bundledUnits.filter(({ isFeatured }) => isFeatured);
/** The decoys are of all kinds, and both winners are all but certain to be EX. */
const EX_WINS = staged(
  FEATURED.flatMap(({ id, rarity }) => (rarity === 'EX' ? id : [])),
  FEATURED.map(({ id }) => id),
);

/** Frames a second over a run's length, and the smallest share of its full width that the canvas was drawn at. */
export function watch(page: Page, durationMs = SPAN_MS): Promise<{ fps: number; resolution: number }> {
  return page.evaluate(async (spanMs) => {
    const canvas = document.querySelector('canvas');
    const fullWidth = canvas?.clientWidth ?? NaN;
    const startedAt = performance.now();
    let [frames, resolution] = [0, 1];
    for (; performance.now() - startedAt < spanMs; frames++) {
      await new Promise(requestAnimationFrame);
      resolution = Math.min(resolution, (canvas?.width ?? NaN) / fullWidth);
    }
    return { fps: (frames / (performance.now() - startedAt)) * 1000, resolution };
  }, durationMs);
}

export const lowestPercent = (runs: { resolution: number }[]): number =>
  Math.round(Math.min(...runs.map(({ resolution }) => resolution)) * 100);

export async function frameRate(site: RelaySite): Promise<void> {
  const outDir = `${process.cwd()}/node_modules/.cache/opbr-sites/baseline`;
  await build({
    configFile: false,
    root: 'scripts/bench/baseline',
    logLevel: 'error',
    build: { outDir, emptyOutDir: true },
  });
  const baselineSite = await startRelaySite(outDir);
  for (const { against, rate, resolution: least, cpuTarget, ...viewport } of SIZES) {
    const size = `${viewport.width}×${viewport.height}`;
    const baseline = await inBrowser(async (browser) => {
      const url = against === 'the planes' ? baselineSite.url : `${site.url}robots.txt`;
      const page = await openPage(browser, url, { viewport });
      await sleep(2000);
      return (await watch(page, 4000)).fps;
    });
    const runs = await inBrowser(async (browser) => {
      // The streamer is in the game: nobody sees the control page.
      const control = await openPage(browser, site.url, { commands: EX_WINS, scripts: [unseen] });
      const overlay = await openPage(browser, await overlayLinkOf(control), { viewport });
      await whenDrawing(overlay);
      const watched = [];
      for (let run = 0; run < RUNS; run++) {
        await sleep(1500);
        await control.keyboard.press('m');
        const [seen, cpu] = await Promise.all([watch(overlay), cpuPercent(browser, SPAN_MS)]);
        watched.push({ ...seen, cpu });
      }
      return watched;
    });
    const rates = runs.map(({ fps }) => fps / baseline);
    report(`${size}: ${against}`, baseline, 'fps');
    report(`${size}: two EX, the first run, against that`, rates[0] ?? NaN, '×', { atLeast: rate });
    report(`${size}: the median of ${RUNS} runs`, median(rates), '×', { atLeast: rate });
    report(`${size}: lowest resolution while moving`, lowestPercent(runs), '%', { atLeast: least });
    report(`${size}: CPU while moving, the median`, median(runs.map(({ cpu }) => cpu)), '%', cpuTarget);
  }
  await baselineSite.dispose();
}
