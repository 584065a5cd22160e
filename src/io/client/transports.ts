import type { Clock } from '../../core/ports.ts';
import { bundledGame } from '../../core/roster/game/bundledGame.ts';
import type { ControlTransport } from '../connection.ts';
import { wordingWith } from '../messages/answerText.ts';
import { fetchTranslator } from '../messages/fetchTranslator.ts';
import { ENGLISH } from '../messages/t.ts';
import { cryptoRandom } from '../random.ts';
import { siteUrl } from '../site.ts';
import { browserTransport } from '../transport/browserHub.ts';
import type { PagePorts } from '../transport/pageHost.ts';
import { relayForControl } from '../transport/relay/control.ts';
import { FIREBASE } from '../transport/settings.ts';

const pageId = cryptoRandom.uuid();

export interface Transports {
  /** The way to the session's server: Firebase when the build names a database, and otherwise the local program. */
  server(): Promise<ControlTransport>;
  browser(): Promise<ControlTransport>;
}

export function transportsFor(clock: Clock, setAside: PagePorts['setAside']): Transports {
  /** A page of the local program never is the host, and so never loads the chat libraries. */
  async function loadPorts(): Promise<PagePorts> {
    const { pageSources } = await import('../chat/pageSources.ts');
    return {
      pageId,
      clock,
      setAside,
      game: bundledGame,
      random: cryptoRandom,
      log: console.error,
      siteUrl: () => siteUrl,
      chatSources: pageSources(clock),
      wordingIn: async (language) => wordingWith(language === 'en' ? ENGLISH : await fetchTranslator(language, [])),
    };
  }
  return {
    async server() {
      if (!import.meta.env.VITE_FIREBASE_DATABASE_URL || !FIREBASE) return relayForControl(siteUrl);
      return (await import('../transport/firebase/control.ts')).firebaseForControl(FIREBASE, await loadPorts());
    },
    browser: async () => browserTransport(await loadPorts()),
  };
}

/** The address that takes the PUT, on either server. */
export function remotePutUrl(secret: string, site: string): string {
  const url = new URL(FIREBASE?.databaseURL ?? site);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/opbrRemote/${secret}.json`;
  return url.href;
}
