import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { NO_REPLY_ID, RELAY_SOCKET_PATH } from '../../src/core/record/protocol.ts';
import { LAST_STEP, RUN_MS, STEP_COUNT, stepStartMs } from '../../src/core/show/timeline.ts';
import { startProgram } from '../harness/program.ts';
import { percentile, report } from './report.ts';

const DRAWS = 3;
/** A little more than a real two-card show, with its escaped quotes. */
const SHOW_FILLER = '{"name":"Gear Five Monkey D. Luffy"},'.repeat(300);

const send = (socket: WebSocket, request: object): void => socket.send(JSON.stringify({ id: 1, request }));

async function joined(siteUrl: string, access: object): Promise<WebSocket> {
  const socket = new WebSocket(siteUrl.replace('http', 'ws') + RELAY_SOCKET_PATH);
  await once(socket, 'open');
  send(socket, { type: 'join', ...access });
  await once(socket, 'message');
  return socket;
}

/** A step's message around the time at which it is sent. It is made once, as the load must leave the relay its core. */
function messageAround(draw: number, step: number): string[] {
  const card = {
    name: 'Monkey D. Luffy',
    path: 'http://localhost/characters/jpg/gear-five-monkey-d-luffy.jpg',
    color: 'Green',
    class: 'Defender',
  };
  const parts = { results: [{ ...card, name: 'sent at TIME' }, card], ...(step === 0 && { show: draw + SHOW_FILLER }) };
  return JSON.stringify({ id: step === 0 ? 1 : NO_REPLY_ID, request: { type: 'write', parts } }).split('TIME');
}

/** All sessions draw back to back, with their starts spread over the length of one run. */
async function drawOnAll(pairs: readonly [WebSocket, WebSocket][]): Promise<void> {
  const steps = Array.from({ length: DRAWS * STEP_COUNT }, (_, index) => {
    const [draw, step] = [Math.floor(index / STEP_COUNT), index % STEP_COUNT];
    return { atMs: draw * RUN_MS + stepStartMs(step), message: messageAround(draw, step), pings: step === LAST_STEP };
  });
  const schedule = pairs
    .flatMap((pair, place) =>
      steps.map((step) => ({ ...step, pair, atMs: step.atMs + (place / pairs.length) * RUN_MS })),
    )
    .sort((a, b) => a.atMs - b.atMs);
  const startedAt = performance.now();
  for (const {
    atMs,
    message,
    pings,
    pair: [control, overlay],
  } of schedule) {
    if (startedAt + atMs > performance.now()) await sleep(startedAt + atMs - performance.now());
    control.send(message.join(performance.now().toFixed(2)));
    if (pings) send(overlay, { type: 'ping' });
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
    await drawOnAll(pairs);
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
