import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { RUN_MS, STEP_COUNT, stepAt, stepStartMs } from '../../src/core/draw/timeline.ts';
import { logSlice, matchesSince } from '../../src/core/play/matchLog.ts';
import { planOf } from '../../src/core/session/calls.ts';
import { readJournal } from '../../src/core/sync/journal.ts';
import { BLANK_LEDGER } from '../../src/core/sync/ledger.ts';
import { createClock } from '../../src/io/clock.ts';
import { cryptoRandom } from '../../src/io/random.ts';
import { NO_REPLY_ID, RELAY_SOCKET_PATH } from '../../src/io/transport/relay/protocol.ts';
import type { RelayRequest } from '../../src/io/transport/relay/requests.ts';
import { VERSION } from '../../src/io/version.ts';
import { withProgram, type Program } from '../harness/program.ts';
import { bareReplica } from './replica.ts';
import { percentile, report, residentMegabytes } from './report.ts';

const DRAWS = 3;
const DRAW_EVERY_MS = RUN_MS + 200;
const SESSIONS = 100;
const P99_TARGET = { atMost: 20 };

/** In milliseconds. `steps` is how late each write of `results` reached its overlay. */
type Delays = { steps: number[]; acknowledgements: number[] };

const tell = (socket: WebSocket, request: RelayRequest): void =>
  socket.send(JSON.stringify({ id: NO_REPLY_ID, request }));

async function joined(siteUrl: string, request: RelayRequest): Promise<WebSocket> {
  const socket = new WebSocket(siteUrl.replace('http', 'ws') + RELAY_SOCKET_PATH);
  await once(socket, 'open');
  tell(socket, request);
  socket.send(JSON.stringify({ id: 1, request: { type: 'ping' } }));
  await once(socket, 'message');
  return socket;
}

/** A control socket and an overlay socket. They read only the ends of messages, as the load must leave the host its core. */
async function openSession(
  siteUrl: string,
  delays: Delays,
): Promise<{ id: string; draw(command: { type: string }): void }> {
  const id = randomUUID();
  const control = await joined(siteUrl, { type: 'attend', session: id, key: randomUUID(), siteUrl, version: VERSION });
  const overlay = await joined(siteUrl, { type: 'join', session: id });
  tell(control, {
    type: 'post',
    message: { type: 'hello', revision: 0, id: '', home: '', repairs: 0, damagedAt: 0, lastCommandId: null, sentAt: 0 },
  });
  let [draws, drawnAt] = [0, 0];
  control.on('message', (data: Buffer) => {
    if (data.toString('latin1', 0, 150).includes(`"id":"page:${draws}"`))
      delays.acknowledgements.push(Date.now() - drawnAt);
  });
  overlay.on('message', (data: Buffer) => {
    const sentAt = /"now":(\d+)\}$/.exec(data.toString('latin1', data.length - 30))?.[1];
    if (sentAt && draws > 0) delays.steps.push(Date.now() - drawnAt - stepStartMs(stepAt(Number(sentAt) - drawnAt)));
  });
  return {
    id,
    draw(planned) {
      drawnAt = Date.now();
      const commands = [{ command: { ...planned, id: `page:${++draws}` }, at: drawnAt }];
      tell(control, { type: 'post', message: { type: 'commands', commands, isAll: true } });
      tell(overlay, { type: 'ping' });
    },
  };
}

function matchesOnDisk(dataDir: string, session: string): number {
  const { ledger } = readJournal(readFileSync(join(dataDir, 'sessions', `${session}.journal`), 'utf8').split('\n'));
  return matchesSince(logSlice.of(ledger.state), 0).length;
}

/** All sessions draw back to back, with their starts spread over the length of one run. Then the program is killed. */
async function load(program: Program, dataDir: string): Promise<void> {
  const delays: Delays = { steps: [], acknowledgements: [] };
  const sessions = [];
  while (sessions.length < SESSIONS) sessions.push(await openSession(program.url, delays));
  const { get } = bareReplica(BLANK_LEDGER, createClock()).store;
  await sleep(1000);
  const startedAt = performance.now();
  for (let round = 0; round < DRAWS; round++) {
    const command = planOf(
      get,
      { action: 'multi-randomize' },
      {
        askedBy: { via: 'page' },
        at: Date.now(),
        random: cryptoRandom,
      },
    );
    if (!command || 'code' in command) throw new Error(`The draw was refused: ${command?.code}`);
    for (const [place, session] of sessions.entries()) {
      const waitMs = startedAt + (round + place / SESSIONS) * DRAW_EVERY_MS - performance.now();
      if (waitMs > 0) await sleep(waitMs);
      session.draw(command);
    }
  }
  await sleep(DRAW_EVERY_MS + 500);
  const usedMegabytes = residentMegabytes(program.pid);
  await program.stop('SIGKILL');

  const draws = SESSIONS * DRAWS;
  const stored = sessions.reduce((sum, { id }) => sum + matchesOnDisk(dataDir, id), 0);
  report('Sessions that draw at once', SESSIONS, '');
  report(`Draws not acknowledged, of ${draws}`, draws - delays.acknowledgements.length, '', {
    atMost: 0,
  });
  report('Draws not on disk after a kill', draws - stored, '', { atMost: 0 });
  report(`Steps lost, of ${draws * STEP_COUNT}`, draws * STEP_COUNT - delays.steps.length, '', {
    atMost: 0,
  });
  report('p99 of a step, from due to the overlay', percentile(delays.steps, 0.99), 'ms', P99_TARGET);
  report('p99 of a draw, from sent to acknowledged', percentile(delays.acknowledgements, 0.99), 'ms', P99_TARGET);
  report("The program's resident memory", usedMegabytes, 'MB');
}

export const hostLoad = (): Promise<void> => withProgram((program) => load(program, program.dataDir));
