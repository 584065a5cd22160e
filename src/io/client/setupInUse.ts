import type { Access } from '../connection.ts';
import { cryptoRandom } from '../random.ts';
import { isOnThisMachine, siteUrl } from '../site.ts';
import { askSetups } from '../transport/relay/setups.ts';
import { FIREBASE } from '../transport/settings.ts';

/** Only the program's own page, on its own PC, is told of its setups. */
export const MAY_HAVE_SETUPS = !FIREBASE && isOnThisMachine;

/** A link to the setup that the program has in use, or null if there is no program or no setup. */
export async function setupInUse(): Promise<Access | null> {
  const key = cryptoRandom.uuid();
  const answer = MAY_HAVE_SETUPS ? await askSetups(siteUrl, { type: 'resume', key }).catch(() => null) : null;
  return answer?.session ? { session: answer.session, key } : null;
}

export async function isListed(session: string): Promise<boolean> {
  const answer = MAY_HAVE_SETUPS ? await askSetups(siteUrl).catch(() => null) : null;
  return answer?.setups.some((setup) => setup.session === session.toLowerCase()) ?? false;
}
