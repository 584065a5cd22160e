import type { Card } from '../../core/roster/character.ts';
import { LAYOUTS, slotOffset } from '../layout.ts';
import { ELEMENTS, GOLD } from '../palette.ts';
import { fillRounded, FONTS, radial } from './brush.ts';
import { loadBitmap, type ImageSources } from './images.ts';
import { loadFonts, paintCanvas, paintCard } from './paintCard.ts';

const UNIT_PX = 720;
const MARGIN = 0.2;
const IMAGE_PATIENCE_MS = 3000;

function bestImage(card: Card, sources: ImageSources): Promise<ImageBitmap | null> {
  const patiently = (url: string | Promise<string>): Promise<ImageBitmap> =>
    Promise.race([loadBitmap(url), new Promise<never>((_, reject) => setTimeout(reject, IMAGE_PATIENCE_MS))]);
  const emblem = (): Promise<ImageBitmap | null> => patiently(sources.emblemUrl(card)).catch(() => null);
  return card.image ? patiently(sources.imageUrl(card.image)).catch(emblem) : emblem();
}

/** The result as a picture to save or post. It needs no WebGL. */
export async function paintResult(cards: readonly Card[], sources: ImageSources): Promise<HTMLCanvasElement> {
  const [images] = await Promise.all([Promise.all(cards.map((card) => bestImage(card, sources))), loadFonts()]);
  const layout = LAYOUTS.wanted;
  const width = (layout.width + layout.pitch * (cards.length - 1) + 2 * MARGIN) * UNIT_PX;
  const height = (layout.height + 2.3 * MARGIN) * UNIT_PX;
  return paintCanvas(width, height, (brush) => {
    const page = { x: 0, y: 0, width, height };
    fillRounded(brush, page, 0, radial(brush, page, '#1d3a73', '#070d19'));
    brush.font = FONTS.poster(44);
    brush.fillStyle = GOLD.main;
    brush.textAlign = 'center';
    brush.fillText('OPBR Character Randomizer', width / 2, height - 66);
    cards.forEach((card, index) => {
      const face = paintCard(card, images[index] ?? null, { theme: 'wanted', names: 'en' }, UNIT_PX);
      const x = Math.round(width / 2 + slotOffset(index, cards.length) * layout.pitch * UNIT_PX - face.width / 2);
      brush.save();
      brush.shadowColor = ELEMENTS[card.color].main;
      brush.shadowBlur = 70;
      fillRounded(
        brush,
        { x, y: MARGIN * UNIT_PX, width: face.width, height: face.height },
        layout.radius * UNIT_PX,
        ELEMENTS[card.color].main,
      );
      brush.clip();
      brush.drawImage(face, x, MARGIN * UNIT_PX);
      brush.restore();
    });
  });
}
