import type { Card } from '../../core/roster/character.ts';

/** Where a card's pictures are. The scene itself knows no site and no store. */
export interface ImageSources {
  emblemUrl(card: Card): string;
  imageUrl(image: string): Promise<string>;
}

export async function loadBitmap(url: string | Promise<string>): Promise<ImageBitmap> {
  const response = await fetch(await url);
  return createImageBitmap(await response.blob());
}

export interface Images {
  /** Loads the pictures of these cards, and frees all others. */
  keep(cards: readonly Card[]): void;
  /** The best picture that has arrived. It never waits. */
  of(card: Card): ImageBitmap | null;
}

export function createImages(sources: ImageSources, onArrival: () => void): Images {
  const entries = new Map<string, { bitmap: ImageBitmap | null }>();

  function load(key: string, url: () => string | Promise<string>): void {
    if (entries.has(key)) return;
    const entry: { bitmap: ImageBitmap | null } = { bitmap: null };
    entries.set(key, entry);
    loadBitmap(url()).then(
      (bitmap) => {
        if (entries.get(key) !== entry) return bitmap.close();
        entry.bitmap = bitmap;
        onArrival();
      },
      // The card does without it, and the next show asks again.
      () => entries.get(key) === entry && entries.delete(key),
    );
  }

  const emblemKey = (card: Card): string => sources.emblemUrl(card);

  return {
    keep(cards) {
      const wanted = new Set(cards.flatMap((card) => [emblemKey(card), card.image]));
      for (const [key, { bitmap }] of entries) {
        if (wanted.has(key)) continue;
        bitmap?.close();
        entries.delete(key);
      }
      for (const card of cards) {
        const { image } = card;
        if (image) load(image, () => sources.imageUrl(image));
        load(emblemKey(card), () => emblemKey(card));
      }
    },
    of: (card) => entries.get(card.image ?? '')?.bitmap ?? entries.get(emblemKey(card))?.bitmap ?? null,
  };
}
