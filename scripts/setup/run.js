import { spawnSync } from 'node:child_process';

/**
 * Runs a program to its end, and ends this one if it fails. Its output goes to stderr, as npm reads a script's stdout
 * when it packs.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {void}
 */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, { stdio: ['ignore', 2, 2], env: { ...process.env, ...env } });
  if (error) console.error(`${program} could not be started: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Through Node, because on Windows npm itself is a batch file that only a shell can start.
 * @returns {string}
 */
export function npmPath() {
  if (!process.env.npm_execpath) throw new Error('Run this through npm, such as with `npm start` or `npm test`.');
  return process.env.npm_execpath;
}
