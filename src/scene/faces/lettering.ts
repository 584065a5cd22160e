// The fonts, and how much room a text takes in them. Nothing guesses that: emoji, ligatures and scripts all differ.
import { apart, paintCanvas, type Box, type Brush } from './brush.ts';

const OTHER_SCRIPTS = '"Arabic Display", "Japanese Display", sans-serif';

export type Font = (size: number) => string;

/** Heavy faces with plain shapes, which survive video compression. */
export const FONTS = {
  poster: (size) => `400 ${size}px "Alfa Slab One", ${OTHER_SCRIPTS}`,
  slab: (size) => `800 ${size}px "Roboto Slab", ${OTHER_SCRIPTS}`,
  condensed: (size) => `700 ${size}px "Barlow Condensed", ${OTHER_SCRIPTS}`,
} satisfies Record<string, Font>;

/** A canvas falls back on another font in silence, so the scene waits for these. One that fails is done without. */
export async function loadFonts(words = ''): Promise<void> {
  await Promise.allSettled(Object.values(FONTS).map((font) => document.fonts.load(font(16), `Wō${words}`)));
}

/** In ems: how far a text advances, and how far its ink reaches above and below its baseline. */
export interface Extent {
  width: number;
  above: number;
  below: number;
}

const RULER_PX = 100;
const rulers = new Map<Font, Brush>();

export function extentOf(text: string, font: Font): Extent {
  if (!rulers.has(font)) paintCanvas(1, 1, (brush) => rulers.set(font, Object.assign(brush, { font: font(RULER_PX) })));
  const {
    width = 0,
    actualBoundingBoxAscent = 0,
    actualBoundingBoxDescent = 0,
  } = rulers.get(font)?.measureText(text) ?? {};
  return {
    width: width / RULER_PX,
    above: actualBoundingBoxAscent / RULER_PX,
    below: actualBoundingBoxDescent / RULER_PX,
  };
}

/** Of Latin capitals, in ems. */
const CAPITALS = 0.7;

/**
 * One line as large as it fits, up to `largest`: its size, and its baseline from the top. Capitals stand in the middle, unless
 * the ink would then leave the box, as Arabic's dots do.
 */
export function fitLine(
  { width, above, below }: Extent,
  box: Pick<Box, 'width' | 'height'>,
  largest: number,
): { size: number; baseline: number } {
  const size = Math.min(largest, box.width / width, box.height / (above + below));
  const baseline = Math.max(above * size, Math.min(box.height - below * size, (box.height + CAPITALS * size) / 2));
  return { size, baseline };
}

const BEGINS_RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const embedded = (text: string): string => `${BEGINS_RIGHT_TO_LEFT.test(text) ? '\u202b' : '\u202a'}${text}\u202c`;

/**
 * A canvas would set every line from left to right. That of Chromium 102 sets an isolated Arabic word backwards, so a line and
 * each isolated part of it get the older marks of embedding.
 */
export const inOwnDirection = (text: string): string =>
  embedded(
    text
      .replace(/\u2068+([^\u2068\u2069]*)\u2069+/g, (_, part: string) => embedded(part))
      .replace(/[\u2068\u2069]/g, ''),
  );

export interface Lettering {
  font: Font;
  color: string | CanvasGradient;
  align?: 'left' | 'center' | 'right';
  /** The box's height, if it is left out. */
  size?: number;
}

/** Gives the width that the line has taken. */
export function paintLine(
  brush: Brush,
  text: string,
  box: Box,
  { font, color, align = 'center', size }: Lettering,
): number {
  const extent = extentOf(text, font);
  const fitted = fitLine(extent, box, size ?? box.height);
  apart(brush, () => {
    Object.assign(brush, { font: font(fitted.size), fillStyle: color, textAlign: align });
    brush.fillText(
      inOwnDirection(text),
      box.x + box.width * { left: 0, center: 0.5, right: 1 }[align],
      box.y + fitted.baseline,
    );
  });
  return extent.width * fitted.size;
}
