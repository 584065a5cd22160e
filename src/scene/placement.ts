import type { Show } from '../core/draw/show.ts';
import { POSITIONS, SMALLEST_SCALE, type Style } from '../core/session/style.ts';
import { blockOf, soloLayoutOf, type Area, type Layout, type Point, type Size } from './layout.ts';
import { lobbyLayoutOf } from './lobbyLayout.ts';
import { mix, progress } from './motion/easing.ts';

/** In stage units: the air between the cards and the source's edge, and what a caption needs beside that. */
const MARGIN = 0.15;
const CAPTION = 0.2;
/** A stage unit at the smallest scale, as a share of the source's short side. Names are still legible then. */
const SMALLEST_UNIT = { upright: 0.17, strip: 0.15, lobby: 0.12 };
/** In a room where that is hardly smaller than the largest, the smallest scale is still this share of it. */
const SMALLEST_SHARE = 0.55;
/** Below this scale an upright card gives up its ornaments for larger letters. */
const COMPACT_BELOW = 0.45;
/** A lobby fills its stage, so it gives up this much to have somewhere to move. */
const OFF_CENTRE_LOBBY = 0.9;

export interface Placement {
  layout: Layout;
  /** CSS pixels to a stage unit. */
  unitPx: number;
  /** From the room's middle to the stage's, in pixels to the right and down. */
  offset: Point;
  /** The part of the stage that is drawn: all that the reveal reaches and the room holds. */
  shown: Area;
}

/** A layout at a given size in a room, which is measured in pixels. */
export function placed(layout: Layout, unitPx: number, room: Size, offset: Point = { x: 0, y: 0 }): Placement {
  // On whole pixels, as a canvas that lies between them is blurred.
  const spanOf = (reach: number, roomPx: number, offsetPx: number): [middle: number, size: number] => {
    const from = Math.ceil(Math.max((-reach * unitPx) / 2, -roomPx / 2 - offsetPx)) / (unitPx || 1);
    const to = Math.floor(Math.min((reach * unitPx) / 2, roomPx / 2 - offsetPx)) / (unitPx || 1);
    return [(from + to) / 2, to - from];
  };
  const [x, width] = spanOf(layout.reach.width, room.width, offset.x);
  const [y, height] = spanOf(layout.reach.height, room.height, -offset.y);
  return { layout, unitPx, offset, shown: { x, y, width, height } };
}

/** Where and how large a show stands in a room. A position moves the cards themselves to the edge, at any scale. */
export function placementOf(
  { lobby, slots, before }: Show,
  { theme, position, scale }: Pick<Style, 'theme' | 'position' | 'scale'>,
  hasCaptions: boolean,
  room: Size,
): Placement {
  const { width, height } = room;
  const isStrip = theme === 'lower-third';
  const layout = lobby
    ? lobbyLayoutOf(lobby, width, height)
    : soloLayoutOf(theme, height > width, !isStrip && scale < COMPACT_BELOW ? 'tall' : undefined);
  const { stageWidth, stageHeight } = layout;
  const fitPx =
    Math.min(width / stageWidth, height / stageHeight) * (lobby && position !== 'center' ? OFF_CENTRE_LOBBY : 1);
  const legiblePx = Math.min(width, height) * SMALLEST_UNIT[lobby ? 'lobby' : isStrip ? 'strip' : 'upright'];
  const unitPx = Math.floor(
    mix(Math.min(fitPx * SMALLEST_SHARE, legiblePx), fitPx, progress(scale, SMALLEST_SCALE, 1)),
  );

  const block = blockOf(layout, slots.length || before.length);
  const [across, up] = lobby
    ? [stageWidth, stageHeight]
    : [block.width + 2 * MARGIN, block.height + 2 * (MARGIN + (hasCaptions ? CAPTION : 0))];
  const place = POSITIONS.indexOf(position);
  return placed(layout, unitPx, room, {
    x: Math.round((((place % 3) - 1) * Math.max(0, width - across * unitPx)) / 2),
    y: Math.round(((Math.floor(place / 3) - 1) * Math.max(0, height - up * unitPx)) / 2),
  });
}
