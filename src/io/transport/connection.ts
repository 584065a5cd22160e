import type { Desk, Parts, RawParts, Results } from '../../core/record/parts.ts';
import type { RemoteAction } from '../../core/record/remote.ts';

/** An overlay has only the session id. A control page also has the key, and the first key to arrive claims the id. */
export interface Access {
  session: string;
  key?: string;
}

export interface Listener {
  /** Parts that changed, and on connecting all of them. A control page hears only CONTROL_PARTS. */
  parts(parts: RawParts): void;
  /** Control pages only, as are the next two. */
  desk?(desk: Desk): void;
  overlay?(isPresent: boolean): void;
  /** Called on exactly one control page. Returns why the command could not run, or null. */
  command?(action: RemoteAction): string | null;
}

/** One attempt at staying connected. It never retries and never queues, so nothing stale can be sent later. */
export interface Connection {
  /** The server's clock minus this machine's. */
  clockOffsetMs: number;
  /** What the server held on connecting. Later changes go to the listener. */
  parts: RawParts;
  desk: Desk;
  write(parts: Parts): Promise<void>;
  /** The same for one step of a run, which need not wait to be acknowledged: steps are most of all traffic. */
  writeStep(results: Results): Promise<void>;
  writeDesk(desk: Desk): Promise<void>;
  /** Null deletes. */
  writeArt(artId: string, dataUrl: string | null): Promise<void>;
  readArt(artId: string): Promise<unknown>;
  serveRemote(secret: string): Promise<void>;
  /** Resolves after a round trip to the server. */
  ping(): Promise<void>;
}

export interface Reach {
  /** The site's address as other machines know it, where that differs from this page's. */
  publicSiteUrl: string | null;
}

export interface Transport {
  /** The longest that one attempt to connect may be given. */
  patienceMs: number;
  /**
   * Asks over plain HTTP whether the server is there. Browsers delay sockets after many have failed, which would slow
   * the recovery from a long outage.
   */
  probe(signal: AbortSignal): Promise<Reach>;
  /** The connection lives until `life` is aborted: by the caller to close it, or by the adapter when it is lost. */
  connect(access: Access, listener: Listener, life: AbortController): Promise<Connection>;
}

/** The session is claimed by another key. */
export class RefusedError extends Error {}
/** The site is served by something that has no relay. */
export class NoRelayError extends Error {}

/** Rejects when the signal is aborted, so that nothing waits on a dead connection. */
export function untilAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(new Error('The connection was lost.'));
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export const logPushFailure = (error: unknown): void => console.error('Error pushing to overlay:', error);
