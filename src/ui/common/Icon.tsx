import type { ReactElement } from 'react';
import { ICON_SIZE, ICONS } from '../../scene/icons.ts';

/** Drawn as lines in a square of 24. */
const STROKES = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6L6 18',
  search: 'M16 16l5 5M18 11a7 7 0 1 1-14 0 7 7 0 0 1 14 0',
  undo: 'M8 5L3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4',
  redo: 'M16 5l5 5-5 5M21 10H9a5 5 0 0 0 0 10h4',
  reroll: 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 14',
  check: 'M4 13l5 5L20 7',
  ban: 'M6 6l12 12M20 12a8 8 0 1 1-16 0 8 8 0 0 1 16 0',
  edit: 'M5 19l1-4L16 5l3 3L9 18z',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  next: 'M6 6l8 6-8 6zM18 6v12',
  swap: 'M4 8h15l-4-4M20 16H5l4 4',
  down: 'M6 9l6 6 6-6',
  up: 'M6 15l6-6 6 6',
  top: 'M6 5h12M6 17l6-6 6 6',
  eye: 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0M14.5 12a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0',
  eraser: 'M21 20H8l-5-5L14 4l7 7-9 9M8 10l7 7',
  image: 'M3 5h18v14H3zM3 17l6-6 5 5 3-3 4 4',
  film: 'M3 6h12v12H3zM15 11l6-4v10l-6-4',
  keys: 'M2 6h20v12H2zM7 10h0M12 10h0M17 10h0M8 14h8',
  cards: 'M9 3h11v15H9zM4 7v14h11',
  air: 'M12 12h0M8 7a7 7 0 0 0 0 10M16 7a7 7 0 0 1 0 10M5 4a12 12 0 0 0 0 16M19 4a12 12 0 0 1 0 16',
  clock: 'M12 7v5l3 2M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0',
  globe: 'M3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0',
};

export type IconName = keyof typeof ICONS | keyof typeof STROKES;

const isStroke = (name: IconName): name is keyof typeof STROKES => name in STROKES;

export function Icon({ name }: { name: IconName }): ReactElement {
  const size = isStroke(name) ? 24 : ICON_SIZE;
  return (
    <svg viewBox={`0 0 ${size} ${size}`} width="1em" height="1em" data-icon={name} aria-hidden>
      {isStroke(name) ? (
        <path
          d={STROKES[name]}
          fill="none"
          stroke="currentColor"
          strokeWidth={2.4}
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      ) : (
        <path d={ICONS[name]} fill="currentColor" />
      )}
    </svg>
  );
}
