// The set-up scripts are plain JavaScript on Node alone: they run before anything is installed.
import { existsSync, readFileSync } from 'node:fs';
import { npmPath, run } from './run.js';

/** @type {(path: string) => {version?: string, packages: Record<string, {version?: string, optional?: boolean}>}} */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const isInstalled = Object.entries(readJson('package-lock.json').packages).every(
  ([folder, { version, optional }]) =>
    !folder ||
    optional ||
    (existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === version),
);

if (!isInstalled) {
  console.error('Installing what the randomizer needs. This happens once.');
  run(process.execPath, [
    npmPath(),
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ]);
}
