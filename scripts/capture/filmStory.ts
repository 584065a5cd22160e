// Photographs the real overlay through a show that takes many steps, with all clocks stopped between the frames.
import { randomUUID } from 'node:crypto';
import type { Browser } from '@playwright/test';
import type { Command } from '../../src/core/session/commands.ts';
import type { Size } from '../../src/scene/layout.ts';
import { skip, skippableClock } from '../harness/pageClock.ts';
import { openPage, overlayLinkOf, whenDrawing } from '../harness/pages.ts';
import { unseen } from '../harness/probes.ts';
import type { RelaySite } from '../harness/relaySite.ts';

/** For the record to arrive, and pictures to load. */
const SETTLE_MS = 700;

/** A story makes its calls far faster than anybody could press. */
export const UNLIMITED = { limits: { messageBurst: 10_000 } };

export interface Director {
  /** Makes a remote call, and tells whether it ran. */
  call(path: string): Promise<boolean>;
  pass(durationMs: number): Promise<void>;
  /** Takes a frame after each of these waits. */
  shoot(...waitsMs: number[]): Promise<void>;
}

export interface Story {
  commands: Command[];
  play(director: Director): Promise<void>;
}

/** A page script. A timer rings once the page's own time has come to it, however long that stands still. */
function timersByTheClock(): void {
  const LOOKS_EVERY_MS = 20;
  Object.assign(window, {
    setTimeout(callback: (...given: unknown[]) => void, delayMs = 0, ...rest: unknown[]) {
      const dueAt = delayMs > 200 ? Date.now() + delayMs : 0;
      const id = window.setInterval(() => {
        if (Date.now() < dueAt) return;
        clearInterval(id);
        callback(...rest);
      }, LOOKS_EVERY_MS);
      return id;
    },
  });
}

export async function filmStory(
  browser: Browser,
  site: RelaySite,
  { commands, play }: Story,
  viewport: Size,
): Promise<{ picture: Buffer; timeMs: number }[]> {
  const secret = randomUUID();
  const control = await openPage(browser, site.url, {
    commands: [...commands, { type: 'set-remote-secret', secret, isFirst: false }],
    scripts: [unseen],
  });
  const overlay = await openPage(browser, await overlayLinkOf(control), {
    viewport,
    scripts: [skippableClock, timersByTheClock],
  });
  await whenDrawing(overlay);
  await control.context().close();
  const stoppedAt = Date.now();
  site.stopTimeAt(stoppedAt);
  await overlay.evaluate((atMs) => window.stopTimeAt(atMs), stoppedAt);
  const devTools = await overlay.context().newCDPSession(overlay);
  await devTools.send('Animation.setPlaybackRate', { playbackRate: 0 });

  const frames: { picture: Buffer; timeMs: number }[] = [];
  let timeMs = 0;
  async function pass(durationMs: number): Promise<void> {
    await overlay.waitForTimeout(SETTLE_MS / 4);
    await overlay.evaluate((byMs) => {
      for (const animation of document.getAnimations()) animation.currentTime = Number(animation.currentTime) + byMs;
    }, durationMs);
    await skip(overlay, durationMs);
    site.skip(durationMs);
    timeMs += durationMs;
  }
  await play({
    call: async (path) => (await fetch(`${site.url}opbrRemote/${secret}/${path}`)).ok,
    pass,
    async shoot(...waitsMs) {
      for (const waitMs of waitsMs) {
        await pass(waitMs);
        await overlay.waitForTimeout(SETTLE_MS);
        frames.push({ picture: await overlay.screenshot({ omitBackground: true }), timeMs });
      }
    },
  });
  await overlay.context().close();
  site.stopTimeAt(null);
  return frames;
}
