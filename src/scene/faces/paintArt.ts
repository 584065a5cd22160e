// A card's picture, in its two layers: the ground behind the frame, and the emblem that stands before it.
import type { Card } from '../../core/roster/character.ts';
import { ICONS } from '../icons.ts';
import { colorsOfCard } from '../palette.ts';
import { fillRounded, inset, paintIcon, radial, type Box, type Brush } from './brush.ts';
import { CREAM } from './design.ts';
import type { Art } from './images.ts';

/** An emblem's ground, or a portrait. Until one has arrived, or if none does, the card has its element's colors. */
export function paintGround(brush: Brush, box: Box, card: Card, art: Art | null): void {
  const { light, main, deep } = colorsOfCard(card);
  // A portrait may be a cut-out.
  if (!art || card.image) fillRounded(brush, box, 0, radial(brush, box, light, main, deep));
  if (!art) return;
  const [across, down] = [art.bitmap.width / (art.hasFigure ? 2 : 1), art.bitmap.height];
  const zoom = Math.min(across / box.width, down / box.height);
  const [width, height] = [box.width * zoom, box.height * zoom];
  // A portrait's face is near its top.
  const top = (down - height) * (card.image && !art.hasFigure ? 0.35 : 0.5);
  brush.drawImage(art.bitmap, (across - width) / 2, top, width, height, box.x, box.y, box.width, box.height);
}

/** Whether there is anything to stand before the ground. A card with no picture has its class's sign. */
export const hasFigure = (art: Art | null): boolean => art?.hasFigure ?? true;

export function paintFigure(brush: Brush, box: Box, card: Card, art: Art | null): void {
  if (!art) return paintIcon(brush, ICONS[card.class], inset(box, box.width * 0.22), CREAM);
  const side = art.bitmap.height;
  if (art.hasFigure) brush.drawImage(art.bitmap, side, 0, side, side, box.x, box.y, box.width, box.height);
}
