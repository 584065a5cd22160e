import type { CSSProperties } from 'react';
import type { Point, Size } from '../../scene/layout.ts';

/** Places an element on a board, in the board's ems. The element must keep the board's font size. */
export const boxStyle = ({ x, y, width, height }: Point & Size): CSSProperties => ({
  position: 'absolute',
  left: `${x}em`,
  top: `${y}em`,
  width: `${width}em`,
  height: `${height}em`,
});
