import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import { openPage, overlayLinkOf } from '../harness/pages.ts';
import { withoutWebGl } from '../harness/probes.ts';
import { withProgram } from '../harness/program.ts';
import { FULL_GAME, openChat } from '../harness/setups.ts';
import { inBrowser, report, residentMegabytes } from './report.ts';

const SETTLING_MS = 15_000;
const RESTING_MS = 60_000;
const MS_PER_TICK = 10;

function cpuMsOf(pid: number): number {
  const [user = NaN, system = NaN] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13).map(Number);
  return (user + system) * MS_PER_TICK;
}

/** The real program between matches: with a page, an overlay, OBS and both sources of chat connected. */
export function hostRest(): Promise<void> {
  return withProgram(({ url, pid, twitch }) =>
    inBrowser(async (browser) => {
      const control = await openPage(browser, url, {
        commands: [...FULL_GAME, ...openChat()],
        scripts: [withoutWebGl],
      });
      await openPage(browser, await overlayLinkOf(control), { scripts: [withoutWebGl] });
      for (const name of ['Stream setup', 'Connect to OBS', 'Add to OBS'])
        await control.getByRole('button', { name }).click();
      await control.getByRole('tab', { name: 'Chat' }).click();
      await control.getByLabel('Streamer.bot address').press('Enter');
      await control.getByRole('dialog').getByText('Chat connected').nth(1).waitFor();
      await control.keyboard.press('Escape');
      twitch.say({ from: 'viewer', text: '!roll2' });
      await sleep(RUN_MS + SETTLING_MS);

      const before = cpuMsOf(pid);
      await sleep(RESTING_MS);
      report('Its share of a core', ((cpuMsOf(pid) - before) / RESTING_MS) * 100, '%', { atMost: 0.5 });
      report('Its memory', residentMegabytes(pid), 'MB', { atMost: 100 });
    }),
  );
}
