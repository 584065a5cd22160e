import type { Clock } from '../../core/ports.ts';
import { pause } from '../clock.ts';
import {
  NoRelayError,
  RefusedError,
  untilAborted,
  type Access,
  type Connection,
  type Listener,
  type Reach,
  type Transport,
} from './connection.ts';

const RETRY_MS = 600;
/** For a refusal, which only the user can mend. */
const SLOW_RETRY_MS = 30_000;
const FIRST_PATIENCE_MS = 2500;
const PING_EVERY_MS = 5000;
const PING_PATIENCE_MS = 4000;

export type Outage = 'offline' | 'refused' | 'no-relay';

export interface Watcher extends Listener {
  /** `signal` is aborted when this connection ends. */
  connected(connection: Connection, reach: Reach, signal: AbortSignal): void;
  disconnected(outage: Outage, error: unknown): void;
}

function outageOf(error: unknown): Outage {
  if (error instanceof RefusedError) return 'refused';
  return error instanceof NoRelayError ? 'no-relay' : 'offline';
}

/** Connects, notices a dead socket by pinging, and connects again, until the returned function is called. */
export function stayConnected(
  loadTransport: () => Promise<Transport>,
  access: Access,
  watcher: Watcher,
  clock: Clock,
): () => void {
  let isStopped = false;
  let life = new AbortController();
  let patienceMs = FIRST_PATIENCE_MS;

  async function within<T>(durationMs: number, work: Promise<T>, onTimeout?: () => void): Promise<T> {
    const { signal } = life;
    const cancel = clock.at(clock.now() + durationMs, () => {
      onTimeout?.();
      life.abort();
    });
    return untilAborted(signal, work).finally(cancel);
  }

  async function liveOnce(): Promise<never> {
    const transport = await loadTransport();
    const waitMs = patienceMs;
    patienceMs = FIRST_PATIENCE_MS;
    // A slow network is given longer each time; a server that is plainly down is asked again at once.
    const beMorePatient = (): void => void (patienceMs = Math.min(waitMs * 2, transport.patienceMs));
    const reach = await within(Math.min(waitMs, PING_EVERY_MS), transport.probe(life.signal), beMorePatient);
    const connection = await within(waitMs, transport.connect(access, watcher, life), beMorePatient);
    watcher.connected(connection, reach, life.signal);
    for (;;) {
      await untilAborted(life.signal, pause(clock, PING_EVERY_MS));
      await within(PING_PATIENCE_MS, connection.ping());
    }
  }

  async function keepTrying(): Promise<void> {
    for (;;) {
      const error = await liveOnce().catch((failure: unknown) => failure);
      life.abort();
      if (isStopped) return;
      const outage = outageOf(error);
      watcher.disconnected(outage, error);
      await pause(clock, outage === 'offline' ? RETRY_MS : SLOW_RETRY_MS);
      if (isStopped) return;
      life = new AbortController();
    }
  }

  void keepTrying();
  return () => {
    isStopped = true;
    life.abort();
  };
}
