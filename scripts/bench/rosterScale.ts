import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { OWN_ID_PREFIX, type Character } from '../../src/core/roster/character.ts';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { rosterCsv } from '../../src/io/files/csv.ts';
import { openPage, whenDrawing } from '../harness/pages.ts';
import type { RelaySite } from '../harness/relaySite.ts';
import { FEATURED_ROSTER } from '../harness/setups.ts';
import { FRAME_MS, heapMegabytes, inBrowser, median, report } from './report.ts';

/** The same ones, however the game grows. */
const UNITS = bundledUnits.slice(-365);

/** The last is in no name, so from its second letter on it goes through the finder. */
const KEYS = ['luffy', 'zo', 'ka', 'g5 lufy'].flatMap((text) => [
  ...text.split(''),
  ...Array<string>(text.length).fill('Backspace'),
]);
const FOCUS_TO_FIRST_KEY_MS = 300;

declare global {
  interface Window {
    paintedMs: number[];
  }
}

/** From a key's own time stamp to the end of the frame that shows its effect. */
function timeKeystrokes(): void {
  window.paintedMs = [];
  addEventListener('keydown', ({ timeStamp }) => {
    const afterFrame = new MessageChannel();
    afterFrame.port1.onmessage = () => window.paintedMs.push(performance.now() - timeStamp);
    addEventListener('input', () => requestAnimationFrame(() => afterFrame.port2.postMessage(null)), { once: true });
  });
}

function listOf(copies: number): Buffer {
  const copyOf = (copy: number): Character[] =>
    UNITS.map((unit) => (copy === 0 ? unit : { ...unit, id: OWN_ID_PREFIX, name: `Copy ${copy} ${unit.name}` }));
  return Buffer.from(rosterCsv(Array.from({ length: copies }, (_, copy) => copyOf(copy)).flat()));
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

async function measure(page: Page, copies: number): Promise<{ Import: number; Load: number; Heap: number }> {
  const size = UNITS.length * copies;
  const badge = page.locator('p', { hasText: `Active characters: ${size}/${size}` });
  await whenDrawing(page);
  await page.getByRole('button', { name: 'Collection' }).click();
  const importMs = await timed(async () => {
    await page
      .locator('dialog input[type=file]')
      .setInputFiles({ name: 'list.csv', mimeType: 'text/plain', buffer: listOf(copies) });
    await page.getByRole('button', { name: 'Import', exact: true }).click();
    await badge.waitFor();
  });
  const loadMs = await timed(() => page.reload({ waitUntil: 'commit' }).then(() => badge.waitFor()));
  await whenDrawing(page);
  await sleep(1500);
  await page.locator('#search').focus();
  await sleep(FOCUS_TO_FIRST_KEY_MS);
  await page.evaluate(timeKeystrokes);
  for (const key of KEYS) await page.keyboard.press(key).then(() => sleep(250));
  const frames = (await page.evaluate(() => window.paintedMs)).map((durationMs) => durationMs / FRAME_MS);
  report(`${size} characters: keystroke to paint, median of ${frames.length}`, median(frames), 'frames', { atMost: 2 });
  report(`${size} characters: keystroke to paint, slowest`, Math.max(...frames), 'frames', { atMost: 2 });
  return { Import: importMs, Load: loadMs, Heap: await heapMegabytes(page) };
}

export async function rosterScale(site: RelaySite): Promise<void> {
  const at = (copies: number): ReturnType<typeof measure> =>
    inBrowser(async (browser) =>
      measure(
        await openPage(browser, site.url, { commands: FEATURED_ROSTER, viewport: { width: 1280, height: 900 } }),
        copies,
      ),
    );
  const [small, large] = [await at(1), await at(10)];
  for (const [name, unit] of [
    ['Import', 'ms'],
    ['Load', 'ms'],
    ['Heap', 'MB'],
  ] as const) {
    report(`${name} at 365`, small[name], unit);
    report(`${name} at 3,650, against 365`, large[name] / small[name], '×', { atMost: 10 });
  }
}
