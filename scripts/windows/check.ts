// `npm run check:windows`: runs the zip under Wine, as a double click would.
import { deepStrictEqual, match, ok, strictEqual } from 'node:assert';
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { unzipSync } from 'fflate';
import { startFakeObs } from '../harness/obs.ts';
import { openPage, overlayLinkOf } from '../harness/pages.ts';
import { withoutWebGl } from '../harness/probes.ts';
import { openChat } from '../harness/setups.ts';
import { startFakeTwitch } from '../harness/twitch.ts';
import { launchOptions } from '../setup/browser.js';
import { installOnDebian } from '../setup/debian.js';
import { FOLDER, START_FILE, ZIP_PATH } from './names.ts';

const PATIENCE_MS = 90_000;

const hasWine = (): boolean => spawnSync('wine', ['--version']).status === 0;
if (!hasWine()) await installOnDebian(['wine', 'wine64']);
if (!hasWine()) throw new Error('This needs Wine 8 or later.');

const root = mkdtempSync(join(tmpdir(), 'opbr-'));
const [twitch, obs] = await Promise.all([startFakeTwitch(), startFakeObs()]);
const stranger = createServer((_request, response) => response.end());
await once(stranger.listen(0, '127.0.0.1'), 'listening');
const { port } = stranger.address() as AddressInfo;
const env = {
  ...process.env,
  WINEPREFIX: join(root, 'wine'),
  WINEDEBUG: '-all',
  LC_ALL: 'C.UTF-8',
  BROWSER: 'none',
  PORT: String(port),
  TWITCH_CHAT_URL: twitch.url,
  OBS_URL: obs.url,
};

function unpack(name: string, only = ''): string {
  for (const [path, content] of Object.entries(
    unzipSync(readFileSync(ZIP_PATH), { filter: (file) => file.name.endsWith(only) }),
  )) {
    mkdirSync(dirname(join(root, name, path)), { recursive: true });
    writeFileSync(join(root, name, path), content);
  }
  return join(root, name);
}

async function until(what: string, holds: () => boolean): Promise<void> {
  for (const endsAt = Date.now() + PATIENCE_MS; !holds(); await sleep(100))
    ok(Date.now() < endsAt, `Waited in vain: ${what}`);
}

/** It starts from another folder, and writes to a file, as Node under Wine cannot write to a pipe. */
async function doubleClick(folder: string, expected: RegExp): Promise<ChildProcess> {
  const path = join(root, `${randomUUID()}.txt`);
  const output = openSync(path, 'w');
  const file = `${FOLDER}\\${START_FILE}`;
  const window = spawn('wine', ['cmd', '/c', 'call', file], { cwd: folder, env, stdio: ['pipe', output, output] });
  closeSync(output);
  const text = (): string => readFileSync(path, 'utf8');
  await until(String(expected), () => expected.test(text()) || /any key/.test(text()) || window.exitCode !== null);
  match(text(), expected);
  return window;
}

async function staysUntilRead(window: ChildProcess): Promise<void> {
  await sleep(2000);
  strictEqual(window.exitCode, null);
  window.stdin?.end('\r\n');
  await until('the window to close', () => window.exitCode !== null);
  strictEqual(window.exitCode, 1);
}

/** Ends the programs of this check's own Wine, and no other's. */
const closeWindows = (): unknown => spawnSync('wineserver', ['--kill'], { env });

const browser = await chromium.launch(await launchOptions());
try {
  strictEqual(spawnSync('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' }).status, 0);
  const first = unpack('Téléchargements de José (1)');

  await staysUntilRead(await doubleClick(unpack('still zipped', '.cmd'), /Extract All/));
  await staysUntilRead(await doubleClick(first, /is already in use/));
  console.log('An error stays on screen until a key is pressed.');
  await once(stranger.close(), 'close');

  await doubleClick(first, /is running at/);
  const control = await openPage(browser, `http://localhost:${port}/`, {
    commands: openChat(),
    scripts: [withoutWebGl],
  });
  for (const name of ['Stream setup', 'Connect to OBS', 'Add to OBS'])
    await control.getByRole('button', { name }).click();
  await until(
    'a source in OBS, and a reader of chat',
    () => 'OPBR overlay' in obs.inputs && twitch.readers().length > 0,
  );
  const overlay = await openPage(browser, await overlayLinkOf(control), { scripts: [withoutWebGl] });
  twitch.say({ from: 'viewer', text: '!roll' });
  const drawn = await overlay.locator('[aria-label=Result][aria-busy=false] li').textContent();
  const results = `http://localhost:${port}/opbr/${new URL(overlay.url()).searchParams.get('session')}/results.json`;
  console.log('From a folder with spaces, accents and brackets, it adds itself to OBS and draws for chat.');

  const second = await doubleClick(first, /running already/);
  await until('the second window to close', () => second.exitCode !== null);
  strictEqual(second.exitCode, 0);
  console.log('A second start leaves the first running.');

  await browser.close();
  closeWindows();
  rmSync(first, { recursive: true });
  await doubleClick(unpack('新しい & newer'), /is running at/);
  const kept = (await (await fetch(results)).json()) as { name: string }[];
  deepStrictEqual(
    kept.map(({ name }) => name),
    [drawn],
  );
  console.log('With the old folder deleted, a new one has the data.');
} finally {
  closeWindows();
  stranger.close();
  await Promise.all([browser.close(), twitch.close(), obs.close()]);
  rmSync(root, { recursive: true, force: true });
}
