import { OWN_ID_PREFIX, type Card } from '../../core/roster/character.ts';
import type { Look } from '../look.ts';
import type { Headline } from '../motion/frame.ts';
import { loadEmblem, type ImageSources } from './images.ts';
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

export const UNDERSTUDY_HEADLINE: Headline = {
  card: UNDERSTUDY,
  area: { x: 0, y: 0, width: 1, height: 0.5 },
  align: 'left',
  towardX: 0,
  slide: 0,
  opacity: 1,
};

/** The first picture loaded and the first face painted take far longer than the rest, so they are ones that nobody waits for. */
export async function rehearse(sources: ImageSources, look: Look, unitPx: number): Promise<void> {
  const art = await loadEmblem(UNDERSTUDY, sources).catch(() => null);
  // A canvas puts off its painting until it is read.
  paintCard({ face: UNDERSTUDY }, art, look, unitPx).canvas.getContext('2d')?.getImageData(0, 0, 1, 1);
  art?.bitmap.close();
}
