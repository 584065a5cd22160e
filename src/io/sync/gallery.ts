import { encodeRecord } from '../../core/record/record.ts';
import { artIdsAtom } from '../../core/roster/library.ts';
import { isRunningAtom } from '../../core/table/stage.ts';
import { fetchGallery, readOwnArt, TRANSFER_PAUSE_MS } from '../art/artStore.ts';
import { pause } from '../clock.ts';
import { follow, reporterFor, type Line } from './line.ts';

/** The gallery is one text, so it is rewritten for a batch of images and not for each. */
const BATCH_SIZE = 20;
const WAIT_FOR_DRAW_MS = 500;

function toDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsDataURL(blob);
  });
}

/** Makes the server's art the art that is in use. Each image is sent once, and never during a draw. */
async function syncGallery({ randomizer: { store }, connection, clock, galleryAtom }: Line): Promise<void> {
  const wanted = new Set(store.get(artIdsAtom));
  const gallery = new Set(store.get(galleryAtom));
  const due = [...[...wanted].filter((id) => !gallery.has(id)), ...[...gallery].filter((id) => !wanted.has(id))];
  for (let start = 0; start < due.length; start += BATCH_SIZE) {
    for (const artId of due.slice(start, start + BATCH_SIZE)) {
      do await pause(clock, store.get(isRunningAtom) ? WAIT_FOR_DRAW_MS : TRANSFER_PAUSE_MS);
      while (store.get(isRunningAtom));
      const blob = await readOwnArt(artId);
      if (!wanted.has(artId)) await connection.writeArt(artId, null).then(() => gallery.delete(artId));
      else if (blob) await connection.writeArt(artId, await toDataUrl(blob)).then(() => gallery.add(artId));
    }
    await connection.write(encodeRecord({ gallery: [...gallery] }, 0));
    store.set(galleryAtom, [...gallery]);
  }
}

/** The browser sends its art. A dock has none of its own, and fetches it as an overlay does. */
export function shareArt(line: Line, isDock: boolean): void {
  if (isDock) return follow(line, line.galleryAtom, (gallery) => fetchGallery(gallery, line.connection, line.clock));
  let queue = Promise.resolve();
  follow(line, artIdsAtom, () => (queue = queue.then(() => syncGallery(line)).catch(reporterFor(line))));
}
