import { setTimeout as sleep } from 'node:timers/promises';
import { REVEAL_MS } from '../capture/film.ts';
import { openPage, overlayLinkOf, whenDrawing } from '../harness/pages.ts';
import { unseen } from '../harness/probes.ts';
import type { RelaySite } from '../harness/relaySite.ts';
import { FULL_GAME } from '../harness/setups.ts';
import { inBrowser, report } from './report.ts';

declare global {
  interface Window {
    firstDraw: { longestTaskMs: number; faces: number; pictures: number };
  }
}

/** Counts the faces painted and the pictures put on them, and notes the longest task. Browsers report those over 50 ms. */
function watchDraw(): void {
  const seen = (window.firstDraw = { longestTaskMs: 0, faces: 0, pictures: 0 });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) seen.longestTaskMs = Math.max(seen.longestTaskMs, duration);
  }).observe({ type: 'longtask' });
  const brush = CanvasRenderingContext2D.prototype;
  const { fillText, drawImage } = brush;
  brush.fillText = function write(...args) {
    seen.faces += Number(args[0].includes('WANTED'));
    fillText.apply(this, args);
  };
  brush.drawImage = function draw(...args: unknown[]) {
    // A winner's picture has a second square beside the first, which is not another picture.
    const [source, fromX] = args;
    seen.pictures += Number(source instanceof ImageBitmap && fromX !== source.height);
    Reflect.apply(drawImage, this, args);
  };
}

/** Each page is measured while the other costs little, as software WebGL would otherwise take both cores. */
export async function firstDraw(site: RelaySite): Promise<void> {
  for (const name of ['Control page', 'Overlay']) {
    await inBrowser(async (browser) => {
      const quiet = { scripts: [unseen] };
      const control = await openPage(browser, site.url, { commands: FULL_GAME, ...(name === 'Overlay' && quiet) });
      const page =
        name === 'Overlay'
          ? await openPage(browser, await overlayLinkOf(control), { viewport: { width: 800, height: 600 } })
          : control;
      await whenDrawing(page);
      await sleep(1000);
      await page.evaluate(watchDraw);
      await control.keyboard.press('m');
      await sleep(REVEAL_MS + 300);
      const { longestTaskMs, faces, pictures } = await page.evaluate(() => window.firstDraw);
      report(`${name}: longest task (0 if none is over 50 ms)`, longestTaskMs, 'ms', { atMost: 50 });
      report(`${name}: faces painted before their picture came, of ${faces}`, faces - pictures, '', { atMost: 0 });
    });
  }
}
