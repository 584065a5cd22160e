import type { Box, Brush } from './brush.ts';
import { fitText, LINE_HEIGHT, type FittedText } from './fitText.ts';
import { extentOf, FONTS, paintLine, type Font } from './lettering.ts';

export interface NameStyle {
  font: Font;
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
  const fit = (text: string, font: Font, size: number, height: number): FittedText =>
    fitText(text, (piece) => extentOf(piece, font).width, size, box.width, height);
  const titleText = fit(title.toUpperCase(), FONTS.condensed, style.titleSize, style.titleSize * 1.6);
  const room = box.height - heightOf(titleText);
  const nameText = fit(style.isUppercase ? name.toUpperCase() : name, style.font, style.size, room);

  let y = box.y + (room - heightOf(nameText)) / 2;
  for (const [{ size, lines }, font, color] of [
    [titleText, FONTS.condensed, style.titleColor],
    [nameText, style.font, style.color],
  ] as const) {
    for (const line of lines) {
      paintLine(brush, line, { ...box, y, height: size * LINE_HEIGHT }, { font, color, size, align: style.align });
      y += size * LINE_HEIGHT;
    }
  }
}
