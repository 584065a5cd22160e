import { OWN_ID_PREFIX, type Card } from '../../core/roster/character.ts';
import type { Look } from '../look.ts';
import { loadEmblem, type ImageSources } from './images.ts';
import { paintHeadline } from './paintHeadline.ts';
import { paintCard } from './pieces.ts';

export const UNDERSTUDY: Card = {
  id: OWN_ID_PREFIX,
  // Not a message: this card is never shown.
  name: 'The quick brown fox Jumps Over a Lazy Dog',
  titleLength: 19,
  color: 'Red',
  class: 'Runner',
  rarity: 'EX',
};

/** The first picture loaded and the first face painted take far longer than the rest, so they are ones that nobody waits for. */
export async function rehearse(sources: ImageSources, look: Look, unitPx: number): Promise<void> {
  const art = await loadEmblem(UNDERSTUDY, sources).catch(() => null);
  const area = { x: 0, y: 0, width: 2, height: 1 };
  for (const { canvas } of [
    paintCard({ face: UNDERSTUDY }, art, look, unitPx),
    paintHeadline({ card: UNDERSTUDY, area, align: 'left', slide: 0, opacity: 1 }, look, unitPx),
  ])
    // A canvas puts off its painting until it is read.
    canvas.getContext('2d')?.getImageData(0, 0, 1, 1);
  art?.bitmap.close();
}
