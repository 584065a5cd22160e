#!/usr/bin/env node
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError, Option } from 'commander';
import open from 'open';
import manifest from '../../package.json' with { type: 'json' };
import { DEFAULT_PORT, localSiteUrl, LOOPBACK, publicSiteUrl } from './addresses.ts';
import { startServer } from './server.ts';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('A port is a whole number up to 65535.');
  return Number(text);
}

const program = new Command('opbr-randomizer')
  .description('Serves the OPBR Character Randomizer and relays its draws to an OBS overlay.')
  .version(manifest.version)
  .addOption(
    new Option('--port <number>', 'the port to listen on').env('PORT').default(DEFAULT_PORT).argParser(parsePort),
  )
  .addOption(
    new Option('--host [address]', 'let a second PC connect: to one address of this one, or to all')
      .default(LOOPBACK)
      .preset('0.0.0.0'),
  )
  .option('--open', 'open the control page in the default browser')
  .option('--data-dir <folder>', 'where the relay keeps its sessions and art', join(homedir(), '.opbr-randomizer'))
  .parse();
const options = program.opts<{ port: number; host: string; open?: true; dataDir: string }>();

function explain(error: NodeJS.ErrnoException): string {
  if (error.code === 'EADDRINUSE') {
    return `Port ${options.port} is already in use. Is the randomizer running in another window?\nClose that, or choose a port with --port or PORT. Overlay links and saved rosters belong to their port.`;
  }
  if (error.syscall === 'listen' || error.syscall === 'getaddrinfo')
    return `Cannot listen on ${options.host}, port ${options.port}: ${error.message}`;
  return `Cannot start: ${error.message}`;
}

const siteDir = fileURLToPath(new URL('../dist', import.meta.url));
const server = await startServer({ ...options, siteDir }).catch((error: NodeJS.ErrnoException) =>
  program.error(explain(error)),
);
const localUrl = localSiteUrl(options.host, server.port);
const publicUrl = publicSiteUrl(options.host, server.port);

// Through npm, Ctrl+C arrives more than once.
let closing: Promise<void> | undefined;
for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(signal, () => void (closing ??= server.close().then(() => process.exit(0))));

console.log(`OPBR Character Randomizer is running at ${localUrl.slice(0, -1)}`);
if (publicUrl) console.log(`Other PCs on this network reach it at ${publicUrl.slice(0, -1)}`);
console.log('Keep this window open while you stream. Ctrl+C stops it.');
if (options.open) await open(localUrl);
