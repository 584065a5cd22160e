import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { NO_REPLY_ID, RELAY_SOCKET_PATH } from '../../src/core/record/protocol.ts';
import { RUN_MS, STEP_COUNT, stepStartMs } from '../../src/core/show/timeline.ts';
import { startProgram } from '../harness/program.ts';
import { percentile, report } from './report.ts';

const DRAWS = 3;
/** A little more than a real two-card show, with its escaped quotes. */
const SHOW_FILLER = '{"name":"Gear Five Monkey D. Luffy"},'.repeat(300);

const send = (socket: WebSocket, request: object, id = 1): void => socket.send(JSON.stringify({ id, request }));

async function joined(siteUrl: string, access: object): Promise<WebSocket> {
  const socket = new WebSocket(siteUrl.replace('http', 'ws') + RELAY_SOCKET_PATH);
  await once(socket, 'open');
  send(socket, { type: 'join', ...access });
  await once(socket, 'message');
  return socket;
}

/** Each step's name carries the time at which it was sent. */
async function drawOn(control: WebSocket, overlay: WebSocket, delayMs: number): Promise<void> {
  const startedAt = performance.now() + delayMs;
  for (let draw = 0; draw < DRAWS; draw++) {
    for (let step = 0; step < STEP_COUNT; step++) {
      await sleep(Math.max(0, startedAt + draw * RUN_MS + stepStartMs(step) - performance.now()));
      const card = {
        name: `sent at ${performance.now()}`,
        path: 'http://localhost/characters/jpg/gear-five-monkey-d-luffy.jpg',
        color: 'Green',
        class: 'Defender',
      };
      send(
        control,
        {
          type: 'write',
          parts: { results: [card, card], ...(step === 0 && { show: draw + SHOW_FILLER }) },
        },
        step === 0 ? 1 : NO_REPLY_ID,
      );
    }
    send(overlay, { type: 'ping' });
  }
}

const residentMegabytes = (pid: number): number => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;

async function load(sessionCount: number): Promise<{ p99: number; megabytes: number }> {
  const dataDir = mkdtempSync(join(tmpdir(), 'opbr-'));
  const program = await startProgram(['lib/cli.js', '--port', '0', '--data-dir', dataDir]);
  try {
    const deliveries: number[] = [];
    const pairs: [WebSocket, WebSocket][] = [];
    for (let index = 0; index < sessionCount; index++) {
      const session = randomUUID();
      const pair = await Promise.all([
        joined(program.url, { session, key: randomUUID() }),
        joined(program.url, { session }),
      ]);
      pair[1].on('message', (data: Buffer) => {
        const sentAt = /sent at ([\d.]+)/.exec(data.toString('latin1', 0, 200))?.[1];
        if (sentAt) deliveries.push(performance.now() - Number(sentAt));
      });
      pairs.push(pair);
    }
    await Promise.all(
      pairs.map(([control, overlay], index) => drawOn(control, overlay, (index / sessionCount) * RUN_MS)),
    );
    const megabytes = residentMegabytes(program.pid);
    await sleep(1000);
    const p99 = percentile(deliveries, 0.99);
    report(
      `${sessionCount} sessions: results lost, of ${sessionCount * DRAWS * STEP_COUNT}`,
      sessionCount * DRAWS * STEP_COUNT - deliveries.length,
      '',
      { atMost: 0 },
    );
    report(`${sessionCount} sessions: p99 delivery`, p99, 'ms', { atMost: 50 });
    report(`${sessionCount} sessions: the relay's resident memory`, megabytes, 'MB', { atMost: 200 });
    return { p99, megabytes };
  } finally {
    await program.stop();
    rmSync(dataDir, { recursive: true });
  }
}

export async function relayLoad(): Promise<void> {
  const [few, many] = [await load(100), await load(1000)];
  report('From 100 to 1,000 sessions: p99 delivery', many.p99 / few.p99, '×');
  report('From 100 to 1,000 sessions: memory', many.megabytes / few.megabytes, '×');
}
