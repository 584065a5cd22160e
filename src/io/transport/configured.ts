import { siteUrl } from '../site.ts';
import type { Transport } from './connection.ts';
import { relayTransport } from './relay.ts';

const databaseURL = import.meta.env.VITE_FIREBASE_DATABASE_URL;

export const usesFirebase = Boolean(databaseURL);

/** Firebase when the build names a database, and otherwise the relay. Only a Firebase build contains its SDK. */
export async function loadTransport(): Promise<Transport> {
  if (!import.meta.env.VITE_FIREBASE_DATABASE_URL) return relayTransport(siteUrl);
  const { firebaseTransport } = await import('./firebase.ts');
  return firebaseTransport({
    databaseURL: import.meta.env.VITE_FIREBASE_DATABASE_URL,
    apiKey: import.meta.env.VITE_FIREBASE_API_KEY,
    projectId: import.meta.env.VITE_FIREBASE_PROJECT_ID,
    appId: import.meta.env.VITE_FIREBASE_APP_ID,
  });
}

/** The address that takes remote commands. It has the same form on both transports. */
export function remoteUrl(secret: string, site: string): string {
  const url = new URL(databaseURL || site);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/opbrRemote/${secret}.json`;
  return url.href;
}
