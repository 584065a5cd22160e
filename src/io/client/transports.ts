import type { Clock } from '../../core/ports.ts';
import { bundledUnits } from '../../core/roster/bundledUnits.ts';
import { cryptoRandom } from '../random.ts';
import { siteUrl } from '../site.ts';
import type { ControlTransport } from '../transport/connection.ts';
import type { PagePorts } from '../transport/pageHost.ts';
import { relayForControl } from '../transport/relay/control.ts';
import { FIREBASE } from '../transport/settings.ts';

const pageId = cryptoRandom.uuid();

async function portsOf(clock: Clock): Promise<PagePorts> {
  const { pageSources } = await import('../chat/pageSources.ts');
  return {
    pageId,
    clock,
    units: bundledUnits,
    random: cryptoRandom,
    log: console.error,
    siteUrl: () => siteUrl,
    chatSources: pageSources(clock),
  };
}

/** The way to the session's server: Firebase when the build names a database, and otherwise the local program. */
export async function serverTransport(clock: Clock): Promise<ControlTransport> {
  if (!import.meta.env.VITE_FIREBASE_DATABASE_URL || !FIREBASE) return relayForControl(siteUrl);
  return (await import('../transport/firebase/control.ts')).firebaseForControl(FIREBASE, await portsOf(clock));
}

/** A page of the local program never is the host, and so never loads it. */
export const browserTransport = async (clock: Clock): Promise<ControlTransport> =>
  (await import('../transport/browserHub.ts')).browserTransport(await portsOf(clock));

/** The address that takes release 1's PUT, on either server. */
export function remotePutUrl(secret: string, site: string): string {
  const url = new URL(FIREBASE?.databaseURL ?? site);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/opbrRemote/${secret}.json`;
  return url.href;
}
