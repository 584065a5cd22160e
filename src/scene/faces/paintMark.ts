// The rarity on a card: a row of stars, or a seal.
import { markCountOf } from '../../core/draw/beats.ts';
import { markOf, tierOf, type Card } from '../../core/roster/character.ts';
import { mix } from '../motion/easing.ts';
import { GOLD, METALS } from '../palette.ts';
import { apart, boxAround, diagonal, downward, inset, type Box, type Brush } from './brush.ts';
import { CREAM, INK, type Design } from './design.ts';
import { FONTS, paintLine } from './lettering.ts';

const STAR = 'M50 7L63 35L94 39L71 60L77 91L50 76L23 91L29 60L6 39L37 35Z';
const PLATE = 'M14 6H95L86 94H5Z';
/** A star's side, as a share of a seal's height, and how far apart stars stand. */
const STAR_SIZE = 0.84;
const STAR_PITCH = 0.84;

const hasStars = (card: Card, design: Design): boolean => design.hasStars && markCountOf(card) > 1;

/** Where each mark stands: in its corner or, as far as the name is away, large in the name's place. */
export function markBoxesOf(card: Card, design: Design, away = 0): Box[] {
  const { mark, name } = design;
  const count = hasStars(card, design) ? markCountOf(card) : 1;
  const one = hasStars(card, design) ? { width: mark.height * STAR_SIZE, height: mark.height * STAR_SIZE } : mark;
  const rowWidth = one.width * (1 + (count - 1) * STAR_PITCH);
  const zoom = mix(1, Math.min(2.2, name.width / rowWidth, (name.height * 0.98) / one.height), away);
  const x = mix(mark.x + mark.width - rowWidth / 2, name.x + name.width / 2, away);
  const y = mix(mark.y + mark.height / 2, name.y + name.height / 2, away);
  return Array.from({ length: count }, (_, index) =>
    boxAround(x + (index - (count - 1) / 2) * one.width * STAR_PITCH * zoom, y, one.width * zoom, one.height * zoom),
  );
}

export function paintMark(brush: Brush, box: Box, card: Card, design: Design): void {
  const [square, tier, isStar] = [{ x: 0, y: 0, width: 100, height: 100 }, tierOf(card), hasStars(card, design)];
  const [fill, edge, ink] = {
    stars: isStar ? [['#fff', CREAM], ['#000', INK], INK] : [[INK, '#000'], [CREAM, CREAM], CREAM],
    BF: [[GOLD.light, GOLD.main, '#c9851a'], [INK, INK], INK],
    EX: [['#1a0410', '#000'], METALS.EX.slice(1, -1), '#fff'],
  }[tier] as [string[], string[], string];
  apart(brush, () => {
    brush.transform(box.width / 100, 0, 0, box.height / 100, box.x, box.y);
    Object.assign(brush, { lineJoin: 'round', lineWidth: tier === 'BF' ? 7 : 9 });
    Object.assign(brush, {
      fillStyle: downward(brush, square, ...fill),
      strokeStyle: diagonal(brush, square, ...edge),
    });
    const outline = new Path2D(isStar ? STAR : PLATE);
    brush.fill(outline);
    brush.stroke(outline);
  });
  if (!isStar)
    paintLine(brush, markOf(card), inset(box, box.height * 0.22), {
      font: FONTS.poster,
      color: ink,
      size: box.height,
    });
}
