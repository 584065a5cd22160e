import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TEST_PROGRAM } from '../setup/testSites.js';
import { startFakeObs } from './obs.ts';
import { startFakeStreamerBot, type FakeStreamerBot } from './streamerBot.ts';
import { startFakeTwitch, type FakeTwitch } from './twitch.ts';

export interface Program {
  url: string;
  pid: number;
  /** All that it has written to its error output. */
  errors(): string;
  /** Resolves with the exit code. */
  ended: Promise<unknown>;
  /** Sends the signal, and resolves with the exit code. */
  stop(signal?: NodeJS.Signals): Promise<unknown>;
}

/** Runs Node with these arguments, and waits for the address that the local program prints. */
export function startProgram(args: string[], env: Record<string, string> = {}): Promise<Program> {
  const child = spawn(process.execPath, args, {
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, ...env },
  });
  const ended = once(child, 'close').then(([code]: unknown[]) => code);
  let errors = '';
  child.stderr.on('data', (text: Buffer) => {
    errors += String(text);
    process.stderr.write(text);
  });
  return new Promise((resolve, reject) => {
    void ended.then((code) => reject(new Error(`The program ended with code ${String(code)}.`)));
    child.stdout.on('data', (text: Buffer) => {
      const url = /http:\/\/\S+/.exec(String(text))?.[0];
      const stop: Program['stop'] = (signal = 'SIGINT') => {
        child.kill(signal);
        return ended;
      };
      if (url) resolve({ url: `${url}/`, pid: child.pid ?? 0, errors: () => errors, ended, stop });
    });
  });
}

/** Runs the built program for as long as the work takes, with a free port, a data folder and stand-ins of its own. */
export async function withProgram(
  work: (program: Program & { dataDir: string; twitch: FakeTwitch; bot: FakeStreamerBot }) => Promise<void>,
): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'opbr-'));
  const [twitch, bot, obs] = await Promise.all([startFakeTwitch(), startFakeStreamerBot(), startFakeObs()]);
  const addresses = { TWITCH_CHAT_URL: twitch.url, STREAMER_BOT_URL: bot.url, OBS_URL: obs.url };
  try {
    const program = await startProgram([TEST_PROGRAM, '--port', '0', '--data-dir', dataDir], addresses);
    await work({ ...program, dataDir, twitch, bot }).finally(() => program.stop());
  } finally {
    await Promise.all([twitch, bot, obs].map((fake) => fake.close()));
    rmSync(dataDir, { recursive: true });
  }
}
