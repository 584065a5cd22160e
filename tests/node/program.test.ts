import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { npm, SERVED_TYPES, tryInstall } from '../../scripts/harness/install.ts';
import { startProgram } from '../../scripts/harness/program.ts';
import { relayClient } from '../support/relayClient.ts';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'opbr-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
const runToEnd = (...args) => spawnSync(process.execPath, ['lib/cli.js', ...args], { encoding: 'utf8' });

describe('the local program', () => {
  it('lists its options', () => {
    const { stdout } = runToEnd('--help');
    for (const option of ['--version', '--port', '--host', '--open', '--data-dir', '5674'])
      expect(stdout).toContain(option);
  });

  it.each([
    [['--port', 'many'], 'whole number'],
    [['--port', '70000'], 'whole number'],
    [['--prot'], 'unknown option'],
  ])('refuses %j', (args, message) => {
    expect(runToEnd(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  });

  it('takes PORT, never moves off a busy one, and stops on Ctrl+C with a page connected', async () => {
    const program = await startProgram(['lib/cli.js', '--data-dir', scratch()], { PORT: '0' });
    onTestFinished(() => program.stop());
    const { port } = new URL(program.url);
    expect(runToEnd('--port', port, '--data-dir', scratch())).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is already in use`),
    });
    await relayClient(port);
    // Windows has no signals to send: there the process is simply ended.
    expect(await program.stop('SIGINT')).toBe(process.platform === 'win32' ? null : 0);
  });
});

it(
  'the packed file installs outside the checkout with only the server’s dependencies, and serves everything',
  { timeout: 180_000 },
  async () => {
    const folder = scratch();
    npm(['pack', '--pack-destination', folder], '.');
    const { version, packages, types } = await tryInstall(
      join(folder, `${manifest.name}-${manifest.version}.tgz`),
      folder,
    );
    expect([version, types]).toEqual([manifest.version, SERVED_TYPES]);
    expect(packages.filter((name) => name in manifest.devDependencies)).toEqual([]);
    expect(packages.length).toBeLessThan(25);
  },
);
