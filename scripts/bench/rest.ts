import { setTimeout as sleep } from 'node:timers/promises';
import { openPage, overlayLinkOf, whenDrawing } from '../harness/pages.ts';
import { countFrames, framesDuring } from '../harness/probes.ts';
import type { RelaySite } from '../harness/relaySite.ts';
import { cpuPercent, inBrowser, report } from './report.ts';

const WATCH_MS = 15_000;
/** Long enough for the cards to land and park. */
const SETTLE_MS = 20_000;

export async function rest(site: RelaySite): Promise<void> {
  const link = await inBrowser(async (browser) => {
    const control = await openPage(browser, site.url, { scripts: [countFrames] });
    await whenDrawing(control);
    await control.keyboard.press('m');
    await sleep(SETTLE_MS);
    report('Control page: animation frames in 5 s', await framesDuring(control, 5000), '', { atMost: 0 });
    return overlayLinkOf(control);
  });
  const blank = await inBrowser(async (browser) => {
    await openPage(browser, `${site.url}robots.txt`);
    await sleep(SETTLE_MS);
    return cpuPercent(browser, WATCH_MS);
  });
  await inBrowser(async (browser) => {
    const overlay = await openPage(browser, link, { scripts: [countFrames], viewport: { width: 800, height: 600 } });
    await whenDrawing(overlay);
    await sleep(SETTLE_MS);
    const [frames, cpu] = await Promise.all([framesDuring(overlay, WATCH_MS), cpuPercent(browser, WATCH_MS)]);
    report('Overlay with parked cards: animation frames in 15 s', frames, '', { atMost: 0 });
    report('Blank page: CPU', blank, '%');
    report('Overlay: CPU above the blank page', cpu - blank, 'points', { atMost: 1 });
  });
}
