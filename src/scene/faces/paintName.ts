import { FONTS, type Box, type Brush } from './brush.ts';
import { fitText, LINE_HEIGHT, type FittedText } from './fitText.ts';

export interface NameStyle {
  font: (size: number) => string;
  size: number;
  color: string;
  titleSize: number;
  titleColor: string;
  align: 'left' | 'center';
  isUppercase: boolean;
}

const heightOf = ({ size, lines }: FittedText): number => lines.length * size * LINE_HEIGHT;

/** Sets title and name as one block, centred in the height of a box that they never leave. */
export function paintName(
  brush: Brush,
  { title, name }: { title: string; name: string },
  box: Box,
  style: NameStyle,
): void {
  function fit(text: string, font: NameStyle['font'], size: number, height: number): FittedText {
    brush.font = font(100);
    return fitText(text, (piece) => brush.measureText(piece).width / 100, size, box.width, height);
  }
  const titleText = fit(title.toUpperCase(), FONTS.condensed, style.titleSize, style.titleSize * 1.72);
  const gap = title ? 10 : 0;
  const room = box.height - heightOf(titleText) - gap;
  const nameText = fit(style.isUppercase ? name.toUpperCase() : name, style.font, style.size, room);

  let top = box.y + (room - heightOf(nameText)) / 2;
  brush.textAlign = style.align;
  for (const [{ size, lines }, font, color] of [
    [titleText, FONTS.condensed, style.titleColor],
    [nameText, style.font, style.color],
  ] as const) {
    brush.font = font(size);
    brush.fillStyle = color;
    for (const line of lines) {
      brush.fillText(line, style.align === 'left' ? box.x : box.x + box.width / 2, top + size * 0.86, box.width);
      top += size * LINE_HEIGHT;
    }
    top += gap;
  }
}
