import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LOOPBACK } from '../../src/server/addresses.ts';
import type { Disk } from '../../src/server/disk.ts';
import { startServer, type RunningServer, type ServerOptions } from '../../src/server/server.ts';
import { TEST_SITES } from '../setup/testSites.js';
import { skippableHostClock, type SkippableClock } from './hostClock.ts';
import { startFakeObs, type FakeObs } from './obs.ts';
import { startFakeStreamerBot, type FakeStreamerBot } from './streamerBot.ts';
import { startFakeTwitch, type FakeTwitch } from './twitch.ts';

export const HOME_ADDRESS = '127.0.0.2';

export interface RelaySite extends Pick<SkippableClock, 'skip' | 'stopTimeAt'> {
  url: string;
  port: number;
  dataDir: string;
  twitch: FakeTwitch;
  bot: FakeStreamerBot;
  obs: FakeObs;
  /** While the disk is full, every write fails as it then would. */
  setDiskFull(isFull: boolean): void;
  stop(): Promise<void>;
  /** Starts it again, on the same port and with the same data. */
  start(siteDir?: string): Promise<void>;
  dispose(): Promise<void>;
}

/** The local program on a free loopback port, with a data folder and stand-ins of its own. Its home network is loopback too. */
export async function startRelaySite(
  siteDir = TEST_SITES.relay,
  more: Partial<ServerOptions> = {},
): Promise<RelaySite> {
  const dataDir = mkdtempSync(join(tmpdir(), 'opbr-'));
  const [twitch, bot, obs] = await Promise.all([startFakeTwitch(), startFakeStreamerBot(), startFakeObs()]);
  const clock = skippableHostClock();
  let isFull = false;
  const unlessFull =
    <Given extends unknown[]>(write: (...given: Given) => Promise<void>): typeof write =>
    (...given) =>
      isFull
        ? Promise.reject(Object.assign(new Error('No space left on device'), { code: 'ENOSPC' }))
        : write(...given);
  const wrapDisk = (disk: Disk): Disk => ({ ...disk, write: unlessFull(disk.write), append: unlessFull(disk.append) });
  const options = {
    host: LOOPBACK,
    dataDir,
    twitchChatUrl: twitch.url,
    streamerBotUrl: bot.url,
    obsUrl: obs.url,
    homeAddresses: () => [HOME_ADDRESS],
    onFolderLost: console.error,
    clock,
    wrapDisk,
    ...more,
  };

  let server: RunningServer | null = await startServer({ ...options, port: 0, siteDir });
  const { port } = server;
  async function stop(): Promise<void> {
    await server?.close();
    server = null;
  }
  return {
    url: `http://localhost:${port}/`,
    port,
    dataDir,
    twitch,
    bot,
    obs,
    skip: clock.skip,
    stopTimeAt: clock.stopTimeAt,
    setDiskFull: (full) => void (isFull = full),
    stop,
    async start(otherSiteDir = siteDir) {
      server = await startServer({ ...options, port, siteDir: otherSiteDir });
    },
    async dispose() {
      await stop();
      await Promise.all([twitch, bot, obs].map((fake) => fake.close()));
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
