import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import { openPage, overlayLinkOf } from '../harness/pages.ts';
import { withoutWebGl } from '../harness/probes.ts';
import type { RelaySite } from '../harness/relaySite.ts';
import { FULL_GAME, openChat } from '../harness/setups.ts';
import { inBrowser, report } from './report.ts';

const VOTES = 5000;
const VOTING_MS = 10_000;
const BATCHES = 500;

/** A two-card draw and a chat vote, as the overlay's socket receives them. */
export function wire(site: RelaySite): Promise<void> {
  return inBrowser(async (browser) => {
    const frames: { at: number; text: string }[] = [];
    const listen = async (page: Page): Promise<unknown> =>
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => frames.push({ at: performance.now(), text: String(payload) })),
      );
    const control = await openPage(browser, site.url, {
      commands: [...FULL_GAME, ...openChat({ voteSeconds: 15 })],
      scripts: [withoutWebGl],
    });
    const overlay = await openPage(browser, await overlayLinkOf(control), { scripts: [withoutWebGl], prepare: listen });
    await control.getByRole('button', { name: 'Stream setup' }).click();
    await control.getByRole('tab', { name: 'Chat' }).click();
    await control.getByLabel('Streamer.bot address').press('Enter');
    await control.getByRole('dialog').getByText('Chat connected').nth(1).waitFor();
    await control.keyboard.press('Escape');
    await control.getByText('Overlay connected').waitFor();

    frames.length = 0;
    await control.getByRole('button', { name: 'Start a chat vote' }).click();
    await sleep(RUN_MS + 200);
    report(
      'A two-card draw on the wire, for one overlay',
      Buffer.byteLength(frames.map(({ text }) => text).join('')) / 1000,
      'kB',
      { atMost: 40 },
    );

    frames.length = 0;
    const startedAt = performance.now();
    for (let batch = 0; batch < BATCHES; batch++) {
      await sleep(Math.max(0, startedAt + (batch / BATCHES) * VOTING_MS - performance.now()));
      const votes = Array.from({ length: VOTES / BATCHES / 2 }, (_, index) => ({
        from: `viewer_${batch}_${index}`,
        text: index % 3 ? '1' : '2',
      }));
      site.twitch.say(...votes);
      for (const { from, text } of votes) site.bot.sayOnYouTube(from, text);
    }
    await sleep(1500);
    const counts = (await overlay.getByText(/^\d+ votes$/).allTextContents()).map((text) => parseInt(text, 10));
    const writes = frames.filter(({ text }) => text.includes('"parts"')).map(({ at }) => at);
    report(
      `Votes on the overlay, of ${VOTES} cast in 10 s on Twitch and YouTube`,
      counts.reduce((sum, count) => sum + count, 0),
      '',
      { atLeast: VOTES },
    );
    report(
      'Most writes to the overlay in any second',
      Math.max(...writes.map((from) => writes.filter((at) => at >= from && at < from + 1000).length)),
      '',
      { atMost: 10 },
    );
  });
}
