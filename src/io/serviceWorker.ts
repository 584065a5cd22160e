import { siteUrl } from './site.ts';

/** Keeps the pages loadable with the server down. Returns a function that looks for a new build. */
export function keepOffline(onNewBuild: () => void): () => void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return () => undefined;
  let isControlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (isControlled) onNewBuild();
    isControlled = true;
  });
  const check = (): void => {
    // With the server down there is no new build to find, and the cached one carries on.
    navigator.serviceWorker
      .register(`${siteUrl}sw.js`)
      .then((registration) => registration.update())
      .catch(() => undefined);
  };
  check();
  return check;
}
