// `npm run check:git-install`: installs the last commit from a local git URL. It builds everything, which takes minutes.
import { deepStrictEqual } from 'node:assert';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SERVED_TYPES, tryInstall } from './harness/install.ts';

const folder = mkdtempSync(join(tmpdir(), 'opbr-'));
try {
  const { version, packages, types } = await tryInstall(`git+${pathToFileURL(process.cwd()).href}`, folder);
  deepStrictEqual(types, SERVED_TYPES);
  console.log(
    `Version ${version} installs from git as ${packages.length} packages, and serves both pages, the images and the relay.`,
  );
} finally {
  rmSync(folder, { recursive: true });
}
