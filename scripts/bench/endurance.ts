import type { Page } from '@playwright/test';
import { RUN_MS } from '../../src/core/show/timeline.ts';
import { openPage, overlayLinkOf, whenDrawing } from '../harness/pages.ts';
import { skip, skippableClock, unseen } from '../harness/probes.ts';
import { FULL_GAME, heapMegabytes, inBrowser, report } from './report.ts';

const CHECKPOINTS = [100, 500];

declare global {
  interface Window {
    textures: { bytes: Map<WebGLTexture | null, number>; peakBytes: number };
  }
}

function trackTextures(): void {
  const textures = (window.textures = { bytes: new Map<WebGLTexture | null, number>(), peakBytes: 0 });
  const gl = WebGL2RenderingContext.prototype;
  const { bindTexture, texStorage2D, deleteTexture } = gl;
  let bound: WebGLTexture | null = null;
  gl.bindTexture = function bind(target, texture) {
    bindTexture.call(this, target, (bound = texture));
  };
  gl.texStorage2D = function allocate(...args) {
    textures.bytes.set(bound, args[3] * args[4] * 4);
    textures.peakBytes = Math.max(
      textures.peakBytes,
      [...textures.bytes.values()].reduce((sum, bytes) => sum + bytes, 0),
    );
    texStorage2D.apply(this, args);
  };
  gl.deleteTexture = function free(texture) {
    textures.bytes.delete(texture);
    deleteTexture.call(this, texture);
  };
}

const nextFrame = (page: Page): Promise<unknown> => page.evaluate(() => new Promise(requestAnimationFrame));

/** The clock is moved on, so that each draw shows a decoy, the hang and its winners in a few frames. */
export function endurance(siteUrl: string): Promise<void> {
  return inBrowser(async (browser) => {
    const control = await openPage(browser, siteUrl, { stored: FULL_GAME, scripts: [skippableClock, unseen] });
    const overlay = await openPage(browser, await overlayLinkOf(control), {
      scripts: [skippableClock, trackTextures],
      viewport: { width: 1920, height: 1080 },
    });
    await whenDrawing(overlay);
    let draws = 0;
    for (const checkpoint of CHECKPOINTS) {
      for (; draws < checkpoint; draws++) {
        await control.keyboard.press('m');
        await overlay.locator('[aria-busy=true]').waitFor({ state: 'attached' });
        await skip(control, 2 * RUN_MS);
        for (const stepMs of [0.8 * RUN_MS, 1.2 * RUN_MS]) await skip(overlay, stepMs).then(() => nextFrame(overlay));
        await overlay.locator('[aria-busy=false]').waitFor({ state: 'attached' });
      }
      report(`After ${draws} draws: overlay heap`, await heapMegabytes(overlay), 'MB');
      report(`After ${draws} draws: control page heap, with its history`, await heapMegabytes(control), 'MB');
      report(`After ${draws} draws: overlay textures`, await overlay.evaluate(() => window.textures.bytes.size), '');
    }
    report(
      'Most texture memory at once, at 1920×1080',
      await overlay.evaluate(() => window.textures.peakBytes / 1e6),
      'MB',
      { atMost: 48 },
    );
  });
}
