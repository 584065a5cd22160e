import { siteUrl } from './site.ts';

const hasWorker = import.meta.env.PROD && 'serviceWorker' in navigator;

/** Keeps the pages loadable with the server down. */
export function keepOffline(): void {
  // With the server down, the worker that is there carries on.
  if (hasWorker) navigator.serviceWorker.register(`${siteUrl}sw.js`).catch(() => undefined);
}

/** So that the next load comes from the server. */
export async function dropWorker(): Promise<void> {
  if (hasWorker) await (await navigator.serviceWorker.getRegistration())?.unregister();
}
