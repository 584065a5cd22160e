import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Manifest } from 'vite';
import { TEST_SITES } from '../setup/testSites.js';
import { report } from './report.ts';

/** Gzipped kilobytes of a page's script: what it needs before it runs, or with `lazily` all that it can ever load. */
function scriptKilobytes(siteDir: string, page: string, { lazily }: { lazily: boolean }): number {
  const manifest = JSON.parse(readFileSync(join(siteDir, '.vite/manifest.json'), 'utf8')) as Manifest;
  const files = new Set<string>();
  function visit(key: string): void {
    const chunk = manifest[key];
    if (!chunk) throw new Error(`The build's manifest has no ${key}.`);
    if (files.has(chunk.file)) return;
    files.add(chunk.file);
    for (const asset of chunk.assets ?? []) if (asset.endsWith('.js')) files.add(asset);
    for (const next of [...(chunk.imports ?? []), ...((lazily && chunk.dynamicImports) || [])]) visit(next);
  }
  visit(page);
  return [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join(siteDir, file))).length, 0) / 1000;
}

export function scripts(): void {
  const { relay, firebase } = TEST_SITES;
  report('Control page, before it is usable', scriptKilobytes(relay, 'index.html', { lazily: false }), 'kB');
  report('Overlay, in all', scriptKilobytes(relay, 'opbrOverlay.html', { lazily: true }), 'kB');
  report('Overlay of a Firebase build, in all', scriptKilobytes(firebase, 'opbrOverlay.html', { lazily: true }), 'kB');
}
