import type { Page } from '@playwright/test';
import { skip, skippableClock } from '../harness/pageClock.ts';
import { openPage, overlayLinkOf, whenDrawing } from '../harness/pages.ts';
import { unseen } from '../harness/probes.ts';
import type { RelaySite } from '../harness/relaySite.ts';
import { FULL_GAME } from '../harness/setups.ts';
import { heapMegabytes, inBrowser, report } from './report.ts';
import { trackTextures } from './textures.ts';

const CHECKPOINTS = [100, 500];

/** When a show arrives, moves the clock to a decoy and then to the winners, with a frame for each. */
function hurryShows(): void {
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  async function hurry(): Promise<void> {
    for (const stepMs of [0, 3000, 3000]) {
      window.skipMs += stepMs;
      await nextFrame();
    }
    dispatchEvent(new Event('hurried'));
  }
  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      this.addEventListener(
        'message',
        ({ data }) => void (String(data).includes('"type":"parts"') && String(data).includes('"show"') && hurry()),
      );
    }
  };
}

async function drawOnce(site: RelaySite, control: Page, overlay: Page): Promise<void> {
  await Promise.all([
    overlay.evaluate(
      () => new Promise<void>((resolve) => addEventListener('hurried', () => resolve(), { once: true })),
    ),
    overlay
      .evaluate('0')
      .then(() => control.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyM' })))),
  ]);
  await skip(control, 6000);
  site.skip(6000);
}

export function endurance(site: RelaySite): Promise<void> {
  return inBrowser(async (browser) => {
    const control = await openPage(browser, site.url, { commands: FULL_GAME, scripts: [skippableClock, unseen] });
    const overlay = await openPage(browser, await overlayLinkOf(control), {
      scripts: [skippableClock, trackTextures, hurryShows],
      viewport: { width: 400, height: 300 },
    });
    await whenDrawing(overlay);
    let draws = 0;
    for (const checkpoint of CHECKPOINTS) {
      for (; draws < checkpoint; draws++) await drawOnce(site, control, overlay);
      report(`After ${draws} draws: overlay heap`, await heapMegabytes(overlay), 'MB');
      report(`After ${draws} draws: control page heap, with its history`, await heapMegabytes(control), 'MB');
      report(`After ${draws} draws: overlay textures`, await overlay.evaluate(() => window.textures.bytes.size), '');
    }
    await overlay.setViewportSize({ width: 1920, height: 1080 });
    for (let draw = 0; draw < 5; draw++) await drawOnce(site, control, overlay);
    report(
      'Most texture memory at once, at 1920×1080',
      await overlay.evaluate(() => window.textures.peakBytes / 1e6),
      'MB',
      { atMost: 48 },
    );
  });
}
