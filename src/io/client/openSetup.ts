// How the program's own page goes from one of its setups to another.
import { isRefused, refuse } from '../../core/refusal.ts';
import type { Access } from '../connection.ts';
import { cryptoRandom } from '../random.ts';
import { siteUrl } from '../site.ts';
import { newAccess } from '../storage/link.ts';
import { askSetups } from '../transport/relay/setups.ts';
import { accessOf, switchLink } from './changeLink.ts';
import type { Client } from './client.ts';
import { MAY_HAVE_SETUPS, setupInUse } from './setupInUse.ts';
import { isDeadLink, linkStatusAtom } from './status.ts';

type Opening = { type: 'open'; session: string } | { type: 'create'; name: string };

async function linkTo(opening: Opening): Promise<Access> {
  const key = cryptoRandom.uuid();
  const { session } = await askSetups(siteUrl, { ...opening, key });
  return { session: session ?? refuse('no-setup'), key };
}

export const openSetup = async (client: Client, opening: Opening): Promise<void> =>
  switchLink(client, await linkTo(opening));

/** For when this page's setup has been deleted. */
export const openNextSetup = async (client: Client): Promise<void> =>
  switchLink(client, (await setupInUse()) ?? newAccess());

/** A page on this PC whose key is lost, or whose link was reset in another browser, finds its setup again by itself. */
export function followSetup(client: Client, onDeleted: () => void): void {
  async function follow(): Promise<void> {
    const { session, key } = accessOf(client);
    try {
      const access = await linkTo({ type: 'open', session });
      if (accessOf(client).key === key) client.setLink(access);
    } catch (error) {
      if (isRefused(error, 'no-setup') && accessOf(client).key === key) await openNextSetup(client).then(onDeleted);
    }
  }
  client.store.sub(linkStatusAtom, () => {
    if (MAY_HAVE_SETUPS && isDeadLink(client.store.get(linkStatusAtom))) void follow();
  });
}
