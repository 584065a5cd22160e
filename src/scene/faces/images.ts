import type { Card } from '../../core/roster/character.ts';

/** Where a card's pictures are. The scene itself knows no site and no store. */
export interface ImageSources {
  /** Of its emblem in layers. */
  layersUrl(card: Card): string;
  imageUrl(image: string): Promise<string>;
}

/** A picture. An emblem's has two squares side by side: its ground, and the figure that stands before that. */
export interface Art {
  bitmap: ImageBitmap;
  hasFigure: boolean;
}

async function loadBitmap(url: string): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetch(url)).blob());
}

/** A site's own picture in an emblem's place is one square. */
export async function loadEmblem(card: Card, sources: ImageSources): Promise<Art> {
  const bitmap = await loadBitmap(sources.layersUrl(card));
  return { bitmap, hasFigure: bitmap.width > bitmap.height };
}

export async function loadPortrait(image: string, sources: ImageSources): Promise<Art> {
  return { bitmap: await loadBitmap(await sources.imageUrl(image)), hasFigure: false };
}

export interface Images {
  /** Loads the pictures of the final cards at once and of the passing ones in their order, and frees all others. */
  keep(cards: { final: readonly Card[]; passing: readonly Card[] }, backImage: string | null): void;
  /** Resolves once every picture has arrived or failed. */
  loadAll(): Promise<unknown>;
  /** The best picture that has arrived, or for null the back's. It never waits. */
  of(card: Card | null): Art | null;
}

interface Entry {
  art: Art | null;
  loading?: Promise<unknown>;
}

/** Pairs start loading ever further apart, as the steps come: in time, and never as one burst that would cost frames. */
const LOAD_GAP = { firstMs: 45, growth: 1.1 };

export function createImages(sources: ImageSources, onArrival: () => void): Images {
  const entries = new Map<string, Entry>();
  let backKey = '';
  let emblemUrls = new Map<Card, string>();
  let waiting: Card[] = [];
  let timer: number | undefined;

  function load(key: string, fetchArt: () => Promise<Art>): void {
    if (entries.has(key)) return;
    const entry: Entry = { art: null };
    entries.set(key, entry);
    entry.loading = fetchArt().then(
      (art) => {
        if (entries.get(key) !== entry) return art.bitmap.close();
        entry.art = art;
        onArrival();
      },
      // The card does without it, and the next show asks again.
      () => entries.get(key) === entry && entries.delete(key),
    );
  }

  function loadCard(card: Card): void {
    const { image } = card;
    if (image) load(image, () => loadPortrait(image, sources));
    load(sources.layersUrl(card), () => loadEmblem(card, sources));
  }

  function loadNext(gapMs: number): void {
    for (const card of waiting.splice(0, 2)) loadCard(card);
    if (waiting.length > 0) timer = window.setTimeout(loadNext, gapMs, gapMs * LOAD_GAP.growth);
  }

  return {
    keep({ final, passing }, backImage) {
      backKey = backImage ?? '';
      emblemUrls = new Map([...final, ...passing].map((card) => [card, sources.layersUrl(card)]));
      const wanted = new Set([...emblemUrls].flatMap(([card, url]) => [url, card.image]));
      wanted.add(backKey);
      for (const [key, { art }] of entries) {
        if (wanted.has(key)) continue;
        art?.bitmap.close();
        entries.delete(key);
      }
      for (const card of final) loadCard(card);
      if (backImage) load(backImage, () => loadPortrait(backImage, sources));
      waiting = [...passing];
      clearTimeout(timer);
      timer = window.setTimeout(loadNext, LOAD_GAP.firstMs, LOAD_GAP.firstMs);
    },
    loadAll() {
      for (const card of waiting.splice(0)) loadCard(card);
      return Promise.all([...entries.values()].flatMap(({ loading }) => loading ?? []));
    },
    of(card) {
      const own = entries.get(card ? (card.image ?? '') : backKey)?.art;
      return own ?? (card && entries.get(emblemUrls.get(card) ?? '')?.art) ?? null;
    },
  };
}
