import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LOOPBACK } from '../../src/server/addresses.ts';
import { startServer } from '../../src/server/server.ts';
import { TEST_SITES } from '../setup/testSites.js';

export interface RelaySite {
  url: string;
  port: number;
  dataDir: string;
  stop(): Promise<void>;
  /** Starts it again, on the same port and with the same data. */
  start(siteDir?: string): Promise<void>;
  dispose(): Promise<void>;
}

/** The local program on a free loopback port, with a data folder of its own. */
export async function startRelaySite(siteDir = TEST_SITES.relay): Promise<RelaySite> {
  const dataDir = mkdtempSync(join(tmpdir(), 'opbr-'));
  const first = await startServer({ host: LOOPBACK, port: 0, dataDir, siteDir });
  const { port } = first;
  let server: typeof first | null = first;
  async function stop(): Promise<void> {
    await server?.close();
    server = null;
  }
  return {
    url: `http://localhost:${port}/`,
    port,
    dataDir,
    stop,
    async start(otherSiteDir = siteDir) {
      server = await startServer({ host: LOOPBACK, port, dataDir, siteDir: otherSiteDir });
    },
    async dispose() {
      await stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
