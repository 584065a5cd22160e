import type { Page } from '@playwright/test';
import { openPage } from '../harness/pages.ts';
import { withProgram } from '../harness/program.ts';
import { inBrowser, median, report } from './report.ts';

declare global {
  interface Window {
    usableAtMs?: number;
  }
}

const LOADS = 5;
const BYTES_PER_SECOND = 10e6 / 8;
const LATENCY_MS = 20;

async function throttle(page: Page): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: BYTES_PER_SECOND,
    uploadThroughput: BYTES_PER_SECOND,
  });
}

/** Notes the first frame in which Randomize is enabled and the grid has its cards. */
function noteUsable(): void {
  function look(): void {
    const canDraw = [...document.querySelectorAll('button')].some(
      ({ textContent, disabled }) => textContent === 'Randomize' && !disabled,
    );
    if (canDraw && document.querySelector('[data-character]')) window.usableAtMs = performance.now();
    else requestAnimationFrame(look);
  }
  look();
}

const loadMs = (url: string): Promise<number> =>
  inBrowser(async (browser) => {
    const page = await openPage(browser, url, { scripts: [noteUsable], prepare: throttle });
    return Number(await (await page.waitForFunction(() => window.usableAtMs)).jsonValue());
  });

/** A first visit to the real program, with an empty cache, at 10 Mbit/s. */
export const firstLoad = (): Promise<void> =>
  withProgram(async ({ url }) => {
    const times: number[] = [];
    while (times.length < LOADS) times.push(await loadMs(url));
    report(`Navigation to a usable control page, median of ${LOADS}`, median(times), 'ms', { atMost: 2000 });
  });
