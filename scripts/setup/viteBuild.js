import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run.js';

const INPUTS = [
  'src',
  'public',
  'scripts/art',
  'scripts/vite',
  'index.html',
  'opbrOverlay.html',
  'vite.config.ts',
  'package.json',
  'package-lock.json',
];
const STAMP_DIR = 'node_modules/.cache/opbr-builds';

/** @type {(path: string) => string[]} */
const filesIn = (path) =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];

/** @type {(settings: unknown, output: string) => string} */
function fingerprint(settings, output) {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  const settingFiles = readdirSync('.').filter((name) => name.startsWith('.env'));
  for (const file of [...INPUTS, ...settingFiles].flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.update(existsSync(output) ? readFileSync(output) : 'missing').digest('hex');
}

/**
 * Runs `vite build`, unless nothing that it reads has changed since it last made `output`.
 * @param {{output: string, args: string[], env?: Record<string, string>, force?: boolean}} build
 * @returns {void}
 */
export function viteBuild({ output, args, env = {}, force = false }) {
  const settings = [args, Object.entries({ ...process.env, ...env }).filter(([name]) => name.startsWith('VITE_'))];
  const stamp = join(STAMP_DIR, encodeURIComponent(output));
  if (!force && existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(settings, output)) return;
  console.error(`Building ${output}…`);
  run(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel=warn', ...args], {
    ...env,
    NODE_ENV: 'production',
  });
  mkdirSync(STAMP_DIR, { recursive: true });
  writeFileSync(stamp, fingerprint(settings, output));
}
