import { atom } from 'jotai/vanilla';
import type { Clock } from '../../core/ports.ts';
import type { Randomizer } from '../../core/randomizer.ts';
import type { Desk, RawParts } from '../../core/record/parts.ts';
import { publishedAtom, type Published } from '../../core/record/published.ts';
import { decodeRecord, encodeRecord } from '../../core/record/record.ts';
import { REMOTE_REQUESTER } from '../../core/record/remote.ts';
import { performAtom } from '../../core/stream/actions.ts';
import { linkSlice, remoteSecretSlice, sessionSlice, type WriteAccess } from '../../core/stream/link.ts';
import { loadTransport, usesFirebase } from '../transport/configured.ts';
import { logPushFailure } from '../transport/connection.ts';
import { stayConnected } from '../transport/stayConnected.ts';
import { follow, reporterFor, type Line } from './line.ts';
import { linkStatusAtom, publicSiteUrlAtom } from './status.ts';

const keyAtom = atom((get) => get(linkSlice.atom).key);
const hasDockAtom = atom((get) => get(linkSlice.atom).hasDock);
const retiredCountAtom = atom((get) => get(linkSlice.atom).retired.length);
/** A hosted database counts connections, so it is left alone until the overlay is wanted. */
const shouldConnectAtom = atom((get) => get(linkSlice.atom).isWanted || !usesFirebase);
const accessAtom = atom((get) =>
  get(shouldConnectAtom) ? { session: get(sessionSlice.atom), key: get(keyAtom) } : null,
);

/** Sends each change as it happens, and on connecting the whole record if the server's is behind. */
function publishOn({ randomizer, connection, signal }: Line): void {
  const session = randomizer.store.get(sessionSlice.atom);
  function write(patch: Partial<Published>): void {
    // A restored backup brings a session of its own, and nothing of it belongs in this one.
    if (randomizer.store.get(sessionSlice.atom) !== session) return;
    const step = Object.keys(patch).length === 1 && patch.results;
    const writing = step
      ? connection.writeStep(step)
      : connection.write({ ...encodeRecord(patch, connection.clockOffsetMs), revision: randomizer.revision() });
    writing.catch(logPushFailure);
  }
  signal.addEventListener('abort', randomizer.observe({ publish: write }));
  randomizer.follow();
  if (randomizer.revision() > Number(connection.parts.revision ?? -1)) write(randomizer.store.get(publishedAtom));
}

/** What a control page does on each new connection. */
async function startJobs(line: Line, isDock: boolean): Promise<void> {
  const { randomizer, connection, signal } = line;
  const { store } = randomizer;
  // The desk comes first: what the other page did meanwhile must not be overwritten with this page's older state.
  const shareDesk = async (): Promise<void> => (await import('./desk.ts')).shareDesk(line);
  if (store.get(hasDockAtom)) await shareDesk();
  else follow(line, hasDockAtom, (hasDock) => hasDock && shareDesk().catch(logPushFailure));
  if (signal.aborted) return;
  publishOn(line);
  follow(line, remoteSecretSlice.atom, (secret) => secret && connection.serveRemote(secret).catch(reporterFor(line)));
  (await import('./gallery.ts')).shareArt(line, isDock);
}

function broadcastTo(access: WriteAccess, randomizer: Randomizer, clock: Clock, isDock: boolean): () => void {
  const { store } = randomizer;
  const deskAtom = atom<Desk>({});
  const galleryAtom = atom<string[]>([]);
  let hasUnsent = false;
  let outageError: unknown = null;

  function hearParts(parts: RawParts): void {
    if ('gallery' in parts) store.set(galleryAtom, decodeRecord(parts, 0).record.gallery ?? []);
  }
  function hearDesk(desk: Desk): void {
    if (!desk.opbrRetired) return store.set(deskAtom, (known) => ({ ...known, ...desk }));
    stop();
    store.set(linkStatusAtom, 'retired');
  }

  const stopObserving = randomizer.observe({
    publish(patch) {
      if (patch.show && outageError) logPushFailure(outageError);
      else if (patch.show && store.get(linkStatusAtom) === 'connecting') hasUnsent = true;
    },
  });
  store.set(linkStatusAtom, 'connecting');
  const disconnect = stayConnected(
    loadTransport,
    access,
    {
      parts: hearParts,
      desk: hearDesk,
      overlay: (isPresent) => store.set(linkStatusAtom, isPresent ? 'overlay' : 'no-overlay'),
      command: (action) => randomizer.send(performAtom, action, REMOTE_REQUESTER)?.reason ?? null,
      connected(connection, reach, signal) {
        [outageError, hasUnsent] = [null, false];
        store.set(publicSiteUrlAtom, reach.publicSiteUrl);
        store.set(deskAtom, {});
        hearDesk(connection.desk);
        hearParts({ gallery: null, ...connection.parts });
        if (!signal.aborted)
          startJobs({ randomizer, connection, signal, clock, deskAtom, galleryAtom }, isDock).catch(logPushFailure);
      },
      disconnected(outage, error) {
        if (hasUnsent) logPushFailure(error);
        [outageError, hasUnsent] = [error, false];
        store.set(linkStatusAtom, outage);
      },
    },
    clock,
  );

  function stop(): void {
    stopObserving();
    disconnect();
  }
  return stop;
}

/** Keeps this control page connected to its session, whichever that currently is. */
export function startBroadcast(randomizer: Randomizer, clock: Clock, isDock: boolean): void {
  const page = { randomizer, signal: new AbortController().signal };
  let stop = (): void => undefined;
  follow(page, accessAtom, (access) => {
    stop();
    if (access) stop = broadcastTo(access, randomizer, clock, isDock);
  });
  follow(
    page,
    retiredCountAtom,
    (count) =>
      count > 0 && import('./retire.ts').then(({ blankRetired }) => blankRetired(randomizer, clock), logPushFailure),
  );
}
