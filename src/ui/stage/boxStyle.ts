import type { CSSProperties } from 'react';
import type { Point, Size } from '../../scene/layout.ts';

/** On a board: in its ems, from its top left corner. */
export type Box = Point & Size;

/** Places an element on a board. The element must keep the board's font size. */
export const boxStyle = ({ x, y, width, height }: Box): CSSProperties => ({
  position: 'absolute',
  left: `${x}em`,
  top: `${y}em`,
  width: `${width}em`,
  height: `${height}em`,
});
