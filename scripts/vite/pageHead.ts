import { createHash } from 'node:crypto';
import type { HtmlTagDescriptor, Plugin } from 'vite';

type Env = Record<string, string | undefined>;

/** Long-polling loads scripts and a frame from the database's host, or from a sibling that it redirects to. */
function databaseHosts({ VITE_FIREBASE_DATABASE_URL: url }: Env): string {
  if (!url) return '';
  const { origin, protocol, hostname } = new URL(url);
  return protocol === 'https:' ? `${origin} https://*.${hostname.split('.').slice(1).join('.')}` : origin;
}

const inlineScriptHashes = (html: string): string[] =>
  Array.from(
    html.matchAll(/<script>(.*?)<\/script>/gs),
    ([, code = '']) => `'sha256-${createHash('sha256').update(code.replaceAll('\r\n', '\n')).digest('base64')}'`,
  );

/**
 * Only the control page saves clips, whose AAC encoder is WebAssembly in a worker that it makes itself. It alone follows
 * game data, which may be served on this PC.
 */
function contentPolicy(env: Env, html: string, isControl: boolean): string {
  const database = databaseHosts(env);
  return [
    "default-src 'self'",
    `script-src 'self' ${inlineScriptHashes(html).join(' ')} ${database} ${isControl ? "'wasm-unsafe-eval'" : ''}`,
    `worker-src 'self' ${isControl ? 'blob:' : ''}`,
    `frame-src 'self' ${database}`,
    "style-src 'self' 'unsafe-inline'",
    // A roster may name an image on any https host.
    "img-src 'self' https: data: blob:",
    `connect-src 'self' https: wss: ws: data: blob: ${database} ${isControl ? 'http://localhost:* http://127.0.0.1:*' : ''}`,
    "object-src 'none'",
    "base-uri 'none'",
  ].join('; ');
}

/** Adds what depends on the build's settings: the content policy, and the link preview's picture. */
export function pageHead(env: Env): Plugin {
  return {
    name: 'page-head',
    apply: 'build',
    transformIndexHtml(html, { path }): HtmlTagDescriptor[] {
      const isControl = path === '/index.html';
      const policy: HtmlTagDescriptor = {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: contentPolicy(env, html, isControl) },
        injectTo: 'head-prepend',
      };
      const site = env.VITE_SITE_URL?.replace(/\/?$/, '/') ?? '';
      const preview: HtmlTagDescriptor = {
        tag: 'meta',
        attrs: { property: 'og:image', content: `${site === '/' ? '' : site}preview.jpg` },
        injectTo: 'head',
      };
      return isControl ? [policy, preview] : [policy];
    },
  };
}
