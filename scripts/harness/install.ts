import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npmPath } from '../setup/run.js';
import { startProgram } from './program.ts';

export const npm = (args: string[], cwd: string): string =>
  execFileSync(process.execPath, [npmPath(), ...args, '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd,
    encoding: 'utf8',
  });

const PATHS = ['', 'opbrOverlay.html', 'characters/jpg/gear-five-monkey-d-luffy.jpg', 'opbr/relay.json'];

/** Installs the package into an empty folder and runs it there. Reports what it brought and what it serves. */
export async function tryInstall(
  from: string,
  folder: string,
): Promise<{ version: string; packages: string[]; types: (string | null)[] }> {
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(['install', '--prefer-offline', from], folder);
  const version = execFileSync(process.execPath, [npmPath(), 'exec', '--no', '--', 'opbr-randomizer', '--version'], {
    cwd: folder,
    encoding: 'utf8',
  }).trim();
  const program = await startProgram([
    join(folder, 'node_modules/opbr-randomizer/lib/cli.js'),
    '--port',
    '0',
    '--data-dir',
    join(folder, 'data'),
  ]);
  try {
    const responses = await Promise.all(PATHS.map((path) => fetch(program.url + path)));
    const types = responses.map(({ ok, headers }) =>
      ok ? (headers.get('content-type')?.split(';')[0] ?? null) : null,
    );
    return {
      version,
      packages: readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.')),
      types,
    };
  } finally {
    await program.stop();
  }
}

export const SERVED_TYPES = ['text/html', 'text/html', 'image/jpeg', 'application/json'];
