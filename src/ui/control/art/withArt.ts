import type { Randomizer } from '../../../core/randomizer.ts';
import { setImagesAtom } from '../../../core/roster/characterCommands.ts';
import { dropOwnArt, keepOwnArt } from '../../../io/art/artStore.ts';
import { cryptoRandom } from '../../../io/random.ts';
import { askToKeepStorage } from '../../../io/storage.ts';

export const newArtId = (): string => `art-${cryptoRandom.uuid()}`;

/** Stores new images, then makes the change that refers to them. If the change is refused, the images go again. */
export async function withArt(art: ReadonlyMap<string, Blob>, change: () => void): Promise<void> {
  if (art.size > 0) await keepOwnArt(art);
  try {
    change();
  } catch (error) {
    dropOwnArt([...art.keys()]);
    throw error;
  }
}

/** Gives characters new images: a map from character id to a shrunk image. */
export function giveArt({ sendDurably }: Randomizer, images: ReadonlyMap<string, Blob>): Promise<void> {
  const entries = [...images].map(([id, blob]) => ({ id, blob, artId: newArtId() }));
  askToKeepStorage();
  return withArt(new Map(entries.map(({ artId, blob }) => [artId, blob])), () =>
    sendDurably(setImagesAtom, new Map(entries.map(({ id, artId }) => [id, artId]))),
  );
}
