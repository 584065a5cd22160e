import { setTimeout as sleep } from 'node:timers/promises';
import { LOBBY_SIZE } from '../../src/core/draw/seats.ts';
import { SHIPPED_RULES } from '../../src/core/draw/shippedRules.ts';
import { insist } from '../../src/core/refusal.ts';
import { bundledUnits } from '../../src/core/roster/bundledUnits.ts';
import { planOf } from '../../src/core/session/actions.ts';
import type { Command } from '../../src/core/session/commands.ts';
import { LOBBY_ACTIONS } from '../../src/core/session/lobbyActions.ts';
import { createSession } from '../../src/core/session/session.ts';
import { BLANK_STATE } from '../../src/core/session/slices.ts';
import { cryptoRandom } from '../../src/io/random.ts';
import { openPage, overlayLinkOf, whenDrawing } from '../harness/pages.ts';
import { countFrames, framesDuring, unseen } from '../harness/probes.ts';
import type { RelaySite } from '../harness/relaySite.ts';
import { FULL_GAME } from '../harness/setups.ts';
import { watch } from './frameRate.ts';
import { inBrowser, median, percentile, report } from './report.ts';
import { trackTextures } from './textures.ts';

const PLAYERS = Array.from({ length: LOBBY_SIZE }, (_, seat) => `Player ${seat + 1}`);
const DRAWS = 200;
const RUNS = 3;
/** A whole lobby's run, and most of its afterglow. */
const SPAN_MS = 9400;

/** From the click to the command: the guard, the line-up and the decoys. Each draw has a session of its own. */
function timeDraws(rules: (typeof SHIPPED_RULES)[keyof typeof SHIPPED_RULES]): number[] {
  const setUp: Command[] = [
    { type: 'choose-roster', rosterId: 'full' },
    { type: 'change-players', add: PLAYERS, remove: [] },
    { type: 'set-rules', rules },
  ];
  return Array.from({ length: DRAWS }, () => {
    const { store, transact } = createSession(bundledUnits, BLANK_STATE, console.error);
    for (const command of setUp) insist(transact(({ run }) => run(command.type, command, 0)).refusal ?? null);
    const startedAt = performance.now();
    const planned = planOf(store.get, LOBBY_ACTIONS['draw-lobby'], {
      askedBy: { via: 'page' },
      at: 0,
      random: cryptoRandom,
    });
    if ('code' in planned) insist(planned);
    return performance.now() - startedAt;
  });
}

function timeRules(): void {
  const timed = Object.entries(SHIPPED_RULES).map(([name, rules]) => ({ name, times: timeDraws(rules) }));
  const { name, times } = timed.reduce((a, b) => (median(b.times) > median(a.times) ? b : a));
  report(`The hardest preset, ${name}, from Full game: median`, median(times), 'ms', { atMost: 20 });
  report(`The same: p99 of ${DRAWS}`, percentile(times, 0.99), 'ms', { atMost: 20 });
}

export async function lobby(site: RelaySite): Promise<void> {
  timeRules();
  await inBrowser(async (browser) => {
    const control = await openPage(browser, site.url, { commands: FULL_GAME });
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
    report('Lowest resolution while moving', Math.min(...runs.map(({ resolution }) => resolution)) * 100, '%');
    report('Most texture memory at once', await overlay.evaluate(() => window.textures.peakBytes / 1e6), 'MB', {
      atMost: 48,
    });
    report('Animation frames in 5 s at rest', await framesDuring(overlay, 5000), '', { atMost: 0 });
  });
}
