import type { Card } from '../../core/roster/character.ts';

/** Where a card's pictures are. The scene itself knows no site and no store. */
export interface ImageSources {
  /** Of its emblem as one picture, and in layers. */
  emblemUrl(card: Card): string;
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

const loadFlat = async (url: string): Promise<Art> => ({ bitmap: await loadBitmap(url), hasFigure: false });

export const loadPortrait = async (image: string, sources: ImageSources): Promise<Art> =>
  loadFlat(await sources.imageUrl(image));

export interface Images {
  /**
   * Loads the pictures of the cards that are lit and then of the decoys in their order, and frees all others. It starts a moment
   * later, as that work would hold up a show's first frame.
   */
  keep(cards: { lit: readonly Card[]; decoys: readonly Card[] }, backImage: string | null): void;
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
  let emblems = new Map<Card, { url: string; fetchArt(): Promise<Art> }>();
  let urgent: Card[] = [];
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
    const [{ image }, emblem] = [card, emblems.get(card)];
    if (image) load(image, () => loadPortrait(image, sources));
    if (emblem) load(emblem.url, emblem.fetchArt);
  }

  /** Frees what is no longer wanted, and loads what cannot wait for its turn. */
  function catchUp(): void {
    const wanted = new Set([backKey, ...[...emblems].flatMap(([card, { url }]) => [url, card.image])]);
    for (const [key, { art }] of entries) {
      if (wanted.has(key)) continue;
      art?.bitmap.close();
      entries.delete(key);
    }
    for (const card of urgent.splice(0)) loadCard(card);
    if (backKey) load(backKey, () => loadPortrait(backKey, sources));
  }

  function loadNext(gapMs: number): void {
    for (const card of waiting.splice(0, 2)) loadCard(card);
    if (waiting.length > 0) timer = window.setTimeout(loadNext, gapMs, gapMs * LOAD_GAP.growth);
  }

  return {
    keep({ lit, decoys }, backImage) {
      backKey = backImage ?? '';
      // A decoy needs no layers, and its one picture takes a fraction of the time to decode.
      emblems = new Map([
        ...decoys.map(
          (card) =>
            [card, { url: sources.emblemUrl(card), fetchArt: () => loadFlat(sources.emblemUrl(card)) }] as const,
        ),
        ...lit.map(
          (card) => [card, { url: sources.layersUrl(card), fetchArt: () => loadEmblem(card, sources) }] as const,
        ),
      ]);
      [urgent, waiting] = [[...lit], [...decoys]];
      clearTimeout(timer);
      // A hidden page has no frame to hold up, and its timers are late.
      if (document.hidden) catchUp();
      timer = window.setTimeout(() => {
        catchUp();
        loadNext(LOAD_GAP.firstMs);
      }, LOAD_GAP.firstMs);
    },
    loadAll() {
      catchUp();
      for (const card of waiting.splice(0)) loadCard(card);
      return Promise.all([...entries.values()].flatMap(({ loading }) => loading ?? []));
    },
    of(card) {
      const own = entries.get(card ? (card.image ?? '') : backKey)?.art;
      return own ?? (card && entries.get(emblems.get(card)?.url ?? '')?.art) ?? null;
    },
  };
}
