import { LIMITS } from '../../core/limits.ts';
import type { Clock } from '../../core/ports.ts';
import { refuse } from '../../core/refusal.ts';
import { artIdsInText } from '../../core/session/contents.ts';
import type { PageReason } from '../../core/session/kept.ts';
import type { Store } from '../../core/session/session.ts';
import { readOwnArt, toDataUrl } from '../art/artStore.ts';
import { logPushFailure } from '../connection.ts';
import type { Shelf, Shelved } from '../storage/shelf.ts';
import { connectionAtom, galleryAtom, linkAtom } from './status.ts';

/** Resolves once the journal and its art are kept: in the program's data folder, or else in this browser. */
export type SetAside = (reason: PageReason, journal: string) => Promise<void>;

/** From now on, whatever lies on the shelf is handed to the program as soon as that can be reached. */
export function keepAside(store: Store, shelf: Shelf, clock: Clock): SetAside {
  /** Resolves with whether the program has it now. */
  async function handOver({ session, reason, journal, art }: Shelved): Promise<boolean> {
    const connection = store.get(connectionAtom);
    if (!connection?.setAside) return false;
    const gallery = new Set(store.get(galleryAtom));
    const images: Record<string, string> = {};
    for (const [artId, blob] of art) if (!gallery.has(artId)) images[artId] = await toDataUrl(blob);
    const copy = { session, reason, snapshot: journal, images };
    if (JSON.stringify(copy).length > LIMITS.setupBytes) return false;
    return (await connection.setAside(copy)) === true;
  }

  async function clearShelf(): Promise<void> {
    if (!store.get(connectionAtom)?.setAside) return;
    for (const shelved of await shelf.list().catch(() => [])) if (await handOver(shelved)) await shelf.remove(shelved);
  }
  store.sub(connectionAtom, () => void clearShelf().catch(logPushFailure));

  return async (reason, journal) => {
    const { session } = store.get(linkAtom);
    const art = new Map<string, Blob>();
    for (const artId of new Set(artIdsInText(journal))) {
      const blob = await readOwnArt(artId).catch(() => undefined);
      if (blob) art.set(artId, blob);
    }
    const shelved = { session, reason, at: clock.wallTime(), journal, art };
    const isShelved = await shelf.put(shelved).then(() => true, console.error);
    const isHandedOver = await handOver(shelved).catch(logPushFailure);
    if (isShelved && isHandedOver) await shelf.remove(shelved);
    if (!isShelved && !isHandedOver) refuse('cannot-save');
  };
}
