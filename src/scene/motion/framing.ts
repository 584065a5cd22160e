// Where the camera stands for each beat, and where the names go then. All of it keeps to what the source shows.
import { blockOf, type Area, type Size } from '../layout.ts';
import { clamp, mix } from './easing.ts';
import { STILL_CAMERA, type Camera, type Headline, type Setting } from './frame.ts';

/** In stage units: from the source's edge, and how far a headline is tucked behind its card. */
const AIR = 0.12;
const TUCK = 0.05;

export const blend = (from: Camera, to: Camera, amount: number): Camera => ({
  x: mix(from.x, to.x, amount),
  y: mix(from.y, to.y, amount),
  zoom: mix(from.zoom, to.zoom, amount),
  roll: mix(from.roll, to.roll, amount),
});

const zoomToFit = (block: Size, room: Size, most: number): number =>
  Math.min(most, (room.width - 2 * AIR) / block.width, (room.height - 2 * AIR) / block.height);

/** As near as it gets, with the cards as close to their places as the source allows. */
export function pushedIn({ layout, shown }: Setting, count: number): Camera {
  const block = blockOf(layout, count);
  const zoom = Math.max(1, zoomToFit(block, shown, count === 1 && layout.axis === 'y' ? 1.16 : 1.03));
  const within = (middle: number, room: number, size: number): number => {
    const play = Math.max(0, (room - size * zoom) / 2 - AIR);
    return clamp(0, middle - play, middle + play);
  };
  return {
    zoom,
    roll: 0,
    x: within(shown.x, shown.width, block.width),
    y: within(shown.y, shown.height, block.height),
  };
}

type NamePlace = Pick<Headline, 'area' | 'align' | 'towardX'> & {
  /** On which side of its card it stands, as −1 or 1. */
  side: number;
  /** The way that it slides as it comes. */
  outward: number;
};

/** The picture in which cards are named. */
export interface Naming {
  camera: Camera;
  /** By slot. */
  places: NamePlace[];
}

const areaOf = (left: number, right: number, bottom: number, top: number): Area => ({
  x: (left + right) / 2,
  y: (bottom + top) / 2,
  width: right - left,
  height: top - bottom,
});

/** Two cards stand in the middle, with the first's name above them and the second's below. */
function namingOfTwo(block: Size, shown: Area, isCalm: boolean): Naming {
  const zoom = Math.min(zoomToFit(block, shown, 1), (shown.height * 0.6) / block.height);
  const camera = isCalm ? STILL_CAMERA : { x: shown.x, y: shown.y, zoom, roll: 0 };
  const [left, right] = [shown.x - shown.width / 2 + AIR, shown.x + shown.width / 2 - AIR];
  const places = ([1, -1] as const).map((up): NamePlace => {
    const near = camera.y + up * ((block.height * camera.zoom) / 2 - TUCK / 2);
    const height = clamp(up * (shown.y - near) + shown.height / 2 - AIR / 3, 0.1, 0.8);
    const area = { ...areaOf(left, right, 0, height), y: near + (up * height) / 2 };
    return { area, align: 'center', towardX: camera.x - up * block.width * camera.zoom * 0.36, side: up, outward: -up };
  });
  return { camera, places };
}

/** One card makes way for its name: to the side or, in a source that stands, downward. */
function namingOfOne(card: Size, shown: Area, isCalm: boolean): Naming {
  const [left, right] = [shown.x - shown.width / 2 + AIR, shown.x + shown.width / 2 - AIR];
  const [bottom, top] = [shown.y - shown.height / 2 + AIR, shown.y + shown.height / 2 - AIR];
  if (shown.height > shown.width || card.width > card.height) {
    const zoom = zoomToFit(card, { ...shown, height: shown.height * 0.7 }, 1.35);
    const y = Math.max(bottom + (card.height * zoom) / 2, shown.y - 0.45);
    const camera = isCalm ? STILL_CAMERA : { x: shown.x, y, zoom, roll: 0 };
    const near = camera.y + (card.height * camera.zoom) / 2 - TUCK;
    return {
      camera,
      places: [
        {
          area: areaOf(left, right, near, Math.max(top, near + 0.2)),
          align: 'center',
          towardX: camera.x,
          side: 1,
          outward: 0.3,
        },
      ],
    };
  }
  // A card that rests at the source's right edge stays on that side.
  const side = shown.x < -0.01 ? -1 : 1;
  const zoom = Math.min(zoomToFit(card, shown, 1.12), (shown.width * 0.38) / card.width);
  const x = shown.x - side * (shown.width * 0.385 - (card.width * zoom) / 2);
  const camera = isCalm ? STILL_CAMERA : { x, y: shown.y, zoom, roll: 0 };
  const near = camera.x + side * ((card.width * camera.zoom) / 2 - TUCK);
  const height = card.height * camera.zoom * 0.92;
  const across = side === 1 ? areaOf(near, right, 0, height) : areaOf(left, near, 0, height);
  return {
    camera,
    places: [
      { area: { ...across, y: camera.y }, align: side === 1 ? 'left' : 'right', towardX: near, side, outward: side },
    ],
  };
}

/** `block` is the size of the cards together. Under reduced motion they stay where they are. */
export const namingOf = (block: Size, count: number, shown: Area, isCalm: boolean): Naming =>
  (count === 1 ? namingOfOne : namingOfTwo)(block, shown, isCalm);
