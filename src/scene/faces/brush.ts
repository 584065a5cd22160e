import { ICON_SIZE } from '../icons.ts';

export type Brush = CanvasRenderingContext2D;

/** On a card: in thousandths of a stage unit, from its top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function paintCanvas(widthPx: number, heightPx: number, paint: (brush: Brush) => void): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(widthPx));
  canvas.height = Math.max(1, Math.round(heightPx));
  // Kept off the GPU, which belongs to the game.
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (!brush) throw new Error('There is no 2D canvas.');
  paint(brush);
  return canvas;
}

export function fillRounded(
  brush: Brush,
  { x, y, width, height }: Box,
  radius: number,
  style: string | CanvasGradient | CanvasPattern,
): void {
  brush.fillStyle = style;
  brush.beginPath();
  brush.roundRect(x, y, width, height, radius);
  brush.fill();
}

export function fillShape(
  brush: Brush,
  outline: string | Path2D,
  style: string | CanvasGradient | CanvasPattern,
): void {
  brush.fillStyle = style;
  brush.fill(new Path2D(outline));
}

/** Paints with settings that are undone afterwards. */
export function apart(brush: Brush, paint: () => void): void {
  brush.save();
  paint();
  brush.restore();
}

export const inset = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

export const boxAround = (x: number, y: number, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

function withStops(gradient: CanvasGradient, ...colors: readonly string[]): CanvasGradient {
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}

export const diagonal = (brush: Brush, { x, y, width, height }: Box, ...colors: readonly string[]): CanvasGradient =>
  withStops(brush.createLinearGradient(x, y, x + width, y + height), ...colors);

export const downward = (brush: Brush, box: Box, ...colors: readonly string[]): CanvasGradient =>
  diagonal(brush, { ...box, width: 0 }, ...colors);

export function radial(brush: Brush, { x, y, width, height }: Box, ...colors: string[]): CanvasGradient {
  const [centreX, centreY] = [x + width / 2, y + height / 2];
  return withStops(
    brush.createRadialGradient(centreX, centreY, 0, centreX, centreY, Math.hypot(width, height) / 2),
    ...colors,
  );
}

const paths = new Map<string, Path2D>();

export function paintIcon(brush: Brush, icon: string, { x, y, width }: Box, style: string): void {
  const path = paths.get(icon) ?? new Path2D(icon);
  paths.set(icon, path);
  apart(brush, () => {
    brush.translate(x, y);
    brush.scale(width / ICON_SIZE, width / ICON_SIZE);
    brush.fillStyle = style;
    brush.fill(path);
  });
}

/** Numbers from 0 to 1 that follow from a text, so that a unit's card is always the same. */
export function diceOf(text: string): () => number {
  let state = text.split('').reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2_147_483_646, 7) + 1;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
