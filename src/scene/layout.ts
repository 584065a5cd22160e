import type { Theme } from '../core/session/style.ts';

/** In stage units, from the stage's centre, with y upward. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A box on the stage, by its middle. */
export type Area = Point & Size;

/** A card's measures, in stage units. */
export interface CardShape extends Size {
  radius: number;
  /** The width of the frame, whose metal tells the rarity. */
  frame: number;
  /** The picture's left, top, right and bottom, as fractions of the card. Foil stays off the text outside it. */
  art: readonly [number, number, number, number];
  axis: 'x' | 'y';
}

const UPRIGHT = { width: 1, height: 1.46, radius: 0.05, frame: 0.045, axis: 'y' } as const;

/** A lobby's cards are small, and have one of these shapes whatever the theme. */
export const COMPACT_CARDS = {
  tall: { ...UPRIGHT, art: [0.04, 0.027, 0.96, 0.5] },
  wide: { width: 3.05, height: 1, radius: 0.08, frame: 0.06, art: [0.018, 0.055, 0.31, 0.71], axis: 'x' },
} satisfies Record<string, CardShape>;
export type Compact = keyof typeof COMPACT_CARDS;

export const CARD_SHAPES: Record<Theme | Compact, CardShape> = {
  ...COMPACT_CARDS,
  wanted: { ...UPRIGHT, art: [0.115, 0.172, 0.885, 0.6] },
  esports: { ...UPRIGHT, frame: 0.036, art: [0.03, 0.02, 0.97, 0.645] },
  'lower-third': { width: 2.5, height: 0.66, radius: 0.05, frame: 0.034, art: [0.012, 0.045, 0.28, 0.955], axis: 'x' },
};

/** The cards' shape, and where they stand. */
export interface Layout extends CardShape {
  compact?: Compact | undefined;
  /** The least room in which the cards are revealed. */
  stageWidth: number;
  stageHeight: number;
  /** The most that the reveal spreads over, where there is room. */
  reach: Size;
  placeOf(index: number, count: number): Point;
}

const fromMiddle = (index: number, count: number): number => index - (count - 1) / 2;
const inRow =
  (pitch: number): Layout['placeOf'] =>
  (index, count) => ({ x: fromMiddle(index, count) * pitch, y: 0 });

type Arrangement = Pick<Layout, 'stageWidth' | 'stageHeight' | 'reach' | 'placeOf'>;

/** For upright cards and for strips, in a room that lies and in one that stands. */
const ARRANGEMENTS: Record<CardShape['axis'], Record<'lying' | 'standing', Arrangement>> = {
  y: {
    lying: { stageWidth: 3.1, stageHeight: 2.16, reach: { width: 3.84, height: 2.16 }, placeOf: inRow(1.2) },
    standing: { stageWidth: 2.6, stageHeight: 2.16, reach: { width: 2.6, height: 3.6 }, placeOf: inRow(1.2) },
  },
  x: {
    lying: { stageWidth: 6.2, stageHeight: 1.5, reach: { width: 6.2, height: 2 }, placeOf: inRow(2.86) },
    standing: {
      stageWidth: 3,
      stageHeight: 2.4,
      reach: { width: 3.6, height: 2.9 },
      placeOf: (index, count) => ({ x: 0, y: -fromMiddle(index, count) * 0.98 }),
    },
  },
};

/** For the one or two cards of a solo draw. */
export function soloLayoutOf(theme: Theme, isStanding = false, compact?: Compact): Layout {
  const shape = CARD_SHAPES[compact ?? theme];
  return { ...shape, ...ARRANGEMENTS[shape.axis][isStanding ? 'standing' : 'lying'], compact };
}

/** The size of a solo draw's cards together. */
export function blockOf(layout: Layout, count: number): Size {
  const { x, y } = layout.placeOf(0, Math.max(1, count));
  return { width: layout.width + 2 * Math.abs(x), height: layout.height + 2 * Math.abs(y) };
}
