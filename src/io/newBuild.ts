// The one check by which an open page finds that the site has been replaced: `version.json` names the pages' scripts.
import * as v from 'valibot';
import { dropWorker } from './serviceWorker.ts';
import { siteUrl } from './site.ts';

const versionSchema = v.object({ scripts: v.array(v.string()) });

/** Names the build that the server has, if it answers and that is not this page's. */
async function findOtherBuild(): Promise<string | null> {
  if (!import.meta.env.PROD) return null;
  const served = await fetch(`${siteUrl}version.json`, { cache: 'no-store' })
    .then((response) => response.json())
    .catch(() => null);
  if (!v.is(versionSchema, served)) return null;
  const isOwn = served.scripts.some((path) => [...document.scripts].some(({ src }) => src === siteUrl + path));
  return isOwn ? null : served.scripts.join();
}

export async function reloadIntoNewBuild(): Promise<void> {
  if (await findOtherBuild()) await dropWorker();
  location.reload();
}

/**
 * Gives the function that checks. `whenStill` resolves once a reload would disturb nothing. A page reloads once for each
 * build, so that a cache on the way cannot keep it reloading.
 */
export function followBuilds(whenStill: () => Promise<unknown>): () => void {
  let isChecking = false;
  async function check(): Promise<void> {
    if ([null, history.state].includes(await findOtherBuild())) return;
    await whenStill();
    // If the server has gone meanwhile, there would be nothing to load.
    const build = await findOtherBuild();
    if (!build) return;
    history.replaceState(build, '');
    await dropWorker();
    location.reload();
  }
  return () => {
    if (!isChecking)
      check()
        .catch(console.error)
        .finally(() => (isChecking = false));
    isChecking = true;
  };
}
