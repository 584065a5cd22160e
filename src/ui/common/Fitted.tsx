// Text that is set as large as its room allows, by what it measures. It is never larger than the text around it.
import type { ReactElement } from 'react';
import { fitText, LINE_HEIGHT } from '../../scene/faces/fitText.ts';
import { fitLine } from '../../scene/faces/lettering.ts';
import { cssVariables } from './cssVariables.ts';
import { useExtentOf, type FontName } from './useExtentOf.ts';
import { Words } from './Words.tsx';
import styles from './Fitted.module.css';

interface FittedProps {
  text: string;
  /** The room, in ems of the text around it. */
  width: number;
  height: number;
  /** The one that the style sheet gives it. */
  font?: FontName;
}

/** A browser rounds, and may break a line that only just fits. */
const SLACK = 1.03;
/** In ems: how far below its baseline a line has room. */
const DESCENT = 0.2;

/** One line, with all its ink inside the room. */
export function FittedLine({ text, width, height, font }: FittedProps): ReactElement {
  const extent = useExtentOf()(text, font);
  const { size, baseline } = fitLine(extent, { width, height }, 1);
  return (
    <bdi className={styles.line} style={cssVariables({ size, height: height / size, baseline: baseline / size })}>
      {text}
    </bdi>
  );
}

/** A name on as many lines as make it largest. Where `--name-width` gives it more room than `width`, it grows. */
export function FittedName({
  text,
  width,
  height,
  font,
  isUppercase = false,
}: FittedProps & { isUppercase?: boolean }): ReactElement {
  const extentOf = useExtentOf();
  const widthOf = (piece: string): number => extentOf(isUppercase ? piece.toUpperCase() : piece, font).width * SLACK;
  const overhang = Math.max(0, extentOf(text, font).below - DESCENT);
  const { lines } = fitText(text, widthOf, 1, width, height - overhang);
  const [across, down] = [Math.max(0.1, ...lines.map(widthOf)), Math.max(1, lines.length) * LINE_HEIGHT + overhang];
  return (
    <span
      className={styles.name}
      style={cssVariables({ across, down, overhang, width: `${width}em`, height: `${height}em` })}
    >
      <Words text={text} />
    </span>
  );
}
