import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startRelaySite } from '../../scripts/harness/relaySite.ts';
import { relayForControl } from '../../src/io/transport/relay/control.ts';
import { askSetups } from '../../src/io/transport/relay/setups.ts';
import { newAccess, openPage } from './hostedPages.ts';

export const NAMES = ['One', 'Two', 'Three'];

/** The local program with one setup of three rosters. */
export async function withRosters(more) {
  const site = await startRelaySite('public', more);
  onTestFinished(() => site.dispose());
  const access = newAccess();
  const open = (options, link = access) => openPage(relayForControl(site.url), link, options);
  const page = open();
  for (const name of NAMES) {
    page.addRoster(name);
    await page.settled();
  }
  return {
    site,
    access,
    page,
    open,
    ask: (request) => askSetups(site.url, request),
    file: (ending) => join(site.dataDir, 'sessions', `${access.session}.${ending}`),
    async restart(whileDown) {
      await site.stop();
      whileDown?.();
      await site.start();
    },
  };
}
