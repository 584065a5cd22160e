import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { showAtom } from '../../core/play/run.ts';
import type { Clock } from '../../core/ports.ts';
import { isRefused, Refused } from '../../core/refusal.ts';
import { isOverlayOpenAtom } from '../../core/session/chat/rewardTiming.ts';
import type { Replica } from '../../core/sync/replica.ts';
import { accessSchema, logPushFailure, type Access } from '../connection.ts';
import type { LocalKeys } from '../storage/localKeys.ts';
import { FIREBASE } from '../transport/settings.ts';
import { connectReplica } from './connectReplica.ts';
import { shareArt } from './shareArt.ts';
import { connectionAtom, galleryAtom, linkAtom, linkStatusAtom, publicSiteUrlAtom, type LinkStatus } from './status.ts';
import type { Transports } from './transports.ts';

/** Set once the site has said that it has no program, for when it cannot be asked. */
const NO_RELAY_KEY = 'opbrHasNoRelay';

const SEEN_WHILE: LinkStatus[] = ['overlay', 'idle', 'no-relay'];

/** Changes whenever the page has to connect anew. A hosted database counts connections, so it waits to be wanted. */
const destinationAtom = atom((get) => {
  const { session, key, isWanted } = get(linkAtom);
  return [session, key, isWanted || !FIREBASE].join();
});

/** Keeps a control page connected to the host of its link, wherever that is. */
export function connectToHost(replica: Replica, storage: LocalKeys, transports: Transports, clock: Clock): void {
  const { store } = replica;
  let stop: (() => void) | undefined;
  let outage: unknown = null;
  let hasUnsentShow = false;

  function hostInBrowser(access: Access, status: 'idle' | 'no-relay'): void {
    stop?.();
    store.set(linkStatusAtom, status);
    const quiet = (): void => undefined;
    const watcher = { overlay: quiet, gallery: quiet, connected: quiet, disconnected: quiet };
    stop = connectReplica(replica, transports.browser, access, watcher, clock);
  }

  function joinServer(access: Access): void {
    store.set(linkStatusAtom, 'connecting');
    stop = connectReplica(
      replica,
      transports.server,
      access,
      {
        overlay: (isPresent) => store.set(linkStatusAtom, isPresent ? 'overlay' : 'no-overlay'),
        gallery: (artIds) => store.set(galleryAtom, artIds),
        connected(connection, { publicSiteUrl }, signal) {
          [outage, hasUnsentShow] = [null, false];
          storage.write(NO_RELAY_KEY, null);
          store.set(publicSiteUrlAtom, publicSiteUrl);
          store.set(connectionAtom, connection);
          signal.addEventListener('abort', () => store.set(connectionAtom, null));
          shareArt(store, connection, clock, signal);
        },
        disconnected(error) {
          if (isRefused(error, 'no-relay')) storage.write(NO_RELAY_KEY, 'true');
          if (isRefused(error, 'no-relay') || storage.read(NO_RELAY_KEY)) return hostInBrowser(access, 'no-relay');
          if (hasUnsentShow) logPushFailure(error);
          [outage, hasUnsentShow] = [error, false];
          store.set(linkStatusAtom, error instanceof Refused ? error.refusal : 'offline');
        },
      },
      clock,
    );
  }

  function connect(): void {
    stop?.();
    outage = null;
    store.set(galleryAtom, null);
    const { session, key, isWanted } = store.get(linkAtom);
    const access = { session, key };
    if (FIREBASE && !isWanted) hostInBrowser(access, 'idle');
    else if (v.is(accessSchema, access)) joinServer(access);
    else store.set(linkStatusAtom, { code: 'wrong-key' });
  }

  store.sub(showAtom, () => {
    if (outage) logPushFailure(outage);
    else hasUnsentShow = store.get(linkStatusAtom) === 'connecting';
  });
  // As the host knows it. With the browser as host, the page stands in for an overlay.
  store.sub(linkStatusAtom, () => store.set(isOverlayOpenAtom, SEEN_WHILE.includes(store.get(linkStatusAtom))));
  store.sub(destinationAtom, connect);
  connect();
}
