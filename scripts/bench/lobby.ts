import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOBBY_SIZE } from '../../src/core/draw/seats.ts';
import { MOVE_MS, POOL_REVEAL_MS } from '../../src/core/formats/lobby/draft/draft.ts';
import { openPage, overlayLinkOf, whenDrawing } from '../harness/pages.ts';
import { countFrames, framesDuring, unseen } from '../harness/probes.ts';
import type { RelaySite } from '../harness/relaySite.ts';
import { FULL_GAME } from '../harness/setups.ts';
import { lowestPercent, watch } from './frameRate.ts';
import { inBrowser, median, report } from './report.ts';
import { trackTextures } from './textures.ts';

const PLAYERS = Array.from({ length: LOBBY_SIZE }, (_, seat) => `Player ${seat + 1}`);
const RUNS = 3;
/** A whole lobby's deal, and the cut-in of its best card. */
const SPAN_MS = 10_400;

export async function lobby(site: RelaySite): Promise<void> {
  await inBrowser(async (browser) => {
    const secret = randomUUID();
    const control = await openPage(browser, site.url, {
      commands: [...FULL_GAME, { type: 'set-remote-secret', secret, isFirst: true }],
    });
    await control.getByRole('tab', { name: 'Lobby' }).click();
    await control.getByLabel('Players').fill(PLAYERS.join('\n'));
    await control.getByRole('button', { name: 'Draw the lobby' }).focus();
    // The streamer is in the game: nobody sees the control page.
    await control.addInitScript(unseen);
    await control.reload();
    const overlay = await openPage(browser, await overlayLinkOf(control), {
      viewport: { width: 1280, height: 720 },
      scripts: [trackTextures, countFrames],
    });
    await whenDrawing(overlay);
    await sleep(2000);
    const display = (await watch(overlay, 2000)).fps;
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      await control.keyboard.press('r');
      runs.push(await watch(overlay, SPAN_MS));
      await sleep(1500);
    }
    const cards = await overlay.getByRole('listitem').count();
    const rates = runs.map(({ fps }) => fps / display);
    report('The display’s rate, with nothing moving', display, 'fps');
    report(`${cards} cards at 1280×720: the first run, against that`, rates[0] ?? NaN, '×', { atLeast: 0.9 });
    report(`${cards} cards at 1280×720: the median of ${RUNS} runs`, median(rates), '×', { atLeast: 0.9 });
    report('Lowest resolution while moving', lowestPercent(runs), '%', { atLeast: 60 });
    report('Most texture memory at once', await overlay.evaluate(() => window.textures.peakBytes / 1e6), 'MB', {
      atMost: 48,
    });
    report('Animation frames in 5 s at rest', await framesDuring(overlay, 5000), '', { atMost: 0 });

    const call = (path: string): Promise<unknown> => fetch(`${site.url}opbrRemote/${secret}/${path}`);
    for (const path of ['deal?name=draft', 'draw-lobby']) await call(path);
    report('A draft’s 24 cards as they are revealed', (await watch(overlay, POOL_REVEAL_MS)).fps / display, '×');
    await sleep(1000);
    await call('ban-card?card=1');
    report('A ban’s cut-in', (await watch(overlay, MOVE_MS)).fps / display, '×');
    await sleep(1000);
    const running = await overlay.evaluate(
      () => document.getAnimations().filter((own) => own.playState === 'running').length,
    );
    report('Frames and animations while a turn waits', running + (await framesDuring(overlay, 2000)), '', {
      atMost: 0,
    });
  });
}
