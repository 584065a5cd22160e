import { siteUrl } from './site.ts';

/** Adds the deployer's analytics script, if there is one, from this site. The script sends the page view. */
export function loadAnalytics(): void {
  const path = import.meta.env.VITE_ANALYTICS_PATH;
  if (path) document.head.append(Object.assign(document.createElement('script'), { src: new URL(path, siteUrl).href }));
}
