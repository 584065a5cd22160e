// Every effect is drawn in strokes: lines of changing width, with a core and a rim. They cover only the pixels that they
// show, which is what makes them cheap without a GPU, and a dark rim or core lets them read over any game.
import type { Point, Size } from '../layout.ts';
import { scatter } from '../motion/easing.ts';

export interface Ink {
  /** As 0xRRGGBB. */
  core: number;
  rim: number;
  /** The rim's share of the stroke's half width. */
  rimShare: number;
  /** 0 is a crisp edge. With 1 the stroke fades from its very middle. */
  softness: number;
}

export const inkOf = (core: number, rim = core, rimShare = 0, softness = 0): Ink => ({ core, rim, rimShare, softness });

/** A place on a stroke, and half the stroke's width there. */
export type Knot = readonly [x: number, y: number, half: number];

export interface Stroke {
  knots: Knot[];
  ink: Ink;
  opacity: number;
}

/** A stroke's shape: so many knots, each by its share of the way. */
export type Course = readonly [count: number, knotAt: (along: number) => Knot];

/** Draws around one card, in that card's units and from its middle. */
export interface Pen {
  /** Half the card's width and height. */
  across: number;
  up: number;
  behind(ink: Ink, course: Course, opacity?: number): void;
  before(ink: Ink, course: Course, opacity?: number): void;
  /** A number from 0 to 1 for the `index`th of something. They differ from card to card. */
  chance(index: number, salt?: number): number;
  /** The direction at a share of the way around the card. Beside another card, it keeps to its own side. */
  angleAt(share: number): number;
  /** The point so far out from the card's edge. Angles spread evenly along the edge, whatever the card's shape. */
  outFrom(angle: number, distance: number): [x: number, y: number];
  faded(opacity: number): Pen;
  /** The same pen around a card that has moved there. */
  at(place: Point): Pen;
}

interface Spot extends Point {
  /** The card's scale. */
  size: number;
  shape: Size;
  /** −1 or 1 for a card that has another beside it: the side that is free. */
  facing?: number;
  seed?: number;
}

export const TAU = 2 * Math.PI;
const OWN_SIDE = 0.66;

export function penOf(layers: Record<'behind' | 'before', Stroke[]>, spot: Spot, strength = 1): Pen {
  const { x, y, size, shape, facing = 0, seed = 0 } = spot;
  const [across, up] = [shape.width / 2, shape.height / 2];
  const drawingOn =
    (layer: Stroke[]): Pen['behind'] =>
    (ink, [count, knotAt], opacity = 1) => {
      if (opacity * strength < 0.01) return;
      const knots = Array.from({ length: count }, (_, index): Knot => {
        const knot = knotAt(index / (count - 1));
        return [x + knot[0] * size, y + knot[1] * size, Math.max(0, knot[2]) * size];
      });
      layer.push({ knots, ink, opacity: Math.min(1, opacity * strength) });
    };
  return {
    across,
    up,
    behind: drawingOn(layers.behind),
    before: drawingOn(layers.before),
    chance: (index, salt = 0) => scatter(index + seed * 31, salt),
    angleAt: (share) =>
      facing === 0 ? share * TAU : ((share % 1) - 0.5) * TAU * OWN_SIDE + (facing < 0 ? Math.PI : 0),
    outFrom(angle, distance) {
      const [right, upward] = [Math.cos(angle), Math.sin(angle)];
      const toEdge = 1 / Math.max(Math.abs(right), Math.abs(upward));
      return [right * (across * toEdge + distance), upward * (up * toEdge + distance)];
    },
    faded: (opacity) => penOf(layers, spot, strength * opacity),
    at: (place) => penOf(layers, { ...spot, x: place.x, y: place.y }, strength),
  };
}

export function repeat(count: number, draw: (index: number, share: number) => void): void {
  for (let index = 0; index < count; index++) draw(index, index / count);
}
