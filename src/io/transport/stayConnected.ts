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
const PROBE_PATIENCE_MS = 1500;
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
  let reach: Reach = { publicSiteUrl: null };

  async function within<T>(durationMs: number, work: Promise<T>, onTimeout?: () => void): Promise<T> {
    const { signal } = life;
    const cancel = clock.at(clock.now() + durationMs, () => {
      onTimeout?.();
      life.abort();
    });
    return untilAborted(signal, work).finally(cancel);
  }

  /** A probe that hangs proves nothing: it may have been sent down an HTTP connection that died with the socket. */
  async function probe(transport: Transport): Promise<Reach> {
    const probing = new AbortController();
    const timedOut = pause(clock, PROBE_PATIENCE_MS).then(() => reach);
    return Promise.race([transport.probe(probing.signal), timedOut]).finally(() => probing.abort());
  }

  async function liveOnce(): Promise<never> {
    const transport = await loadTransport();
    const waitMs = patienceMs;
    patienceMs = FIRST_PATIENCE_MS;
    // A slow network is given longer each time; a server that is plainly down is asked again at once.
    const beMorePatient = (): void => void (patienceMs = Math.min(waitMs * 2, transport.patienceMs));
    reach = await untilAborted(life.signal, probe(transport));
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
