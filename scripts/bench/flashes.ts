import sharp from 'sharp';
import { LOBBY_SIZE } from '../../src/core/draw/seats.ts';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { film, type Shoot } from '../capture/film.ts';
import type { RelaySite } from '../harness/relaySite.ts';
import { inBrowser, report } from './report.ts';

const FRAME_RATE = 30;
const SECONDS = { solo: 7.4, lobby: 11 };
/** A swing of this much relative luminance, up and down again, is a flash. */
const SWING = 0.1;
/** Across and down. A cell is a ninth of the screen. */
const CELLS = { width: 3, height: 3 };

const linear = (value: number): number => ((value / 255 + 0.055) / 1.055) ** 2.4;

async function luminancesOf(frame: Buffer, background: string): Promise<number[]> {
  const { data, info } = await sharp(frame).flatten({ background }).raw().toBuffer({ resolveWithObject: true });
  const sums = Array<number>(CELLS.width * CELLS.height).fill(0);
  for (let pixel = 0; pixel < info.width * info.height; pixel++) {
    const [red = 0, green = 0, blue = 0] = data.subarray(pixel * 3, pixel * 3 + 3);
    const column = Math.floor(((pixel % info.width) / info.width) * CELLS.width);
    const cell = Math.floor((pixel / info.width / info.height) * CELLS.height) * CELLS.width + column;
    sums[cell] = (sums[cell] ?? 0) + 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  }
  return sums.map((sum) => (sum * sums.length) / (info.width * info.height));
}

function mostInASecond(values: readonly number[]): number {
  const turns: number[] = [];
  let [extreme, way] = [values[0] ?? 0, 0];
  values.forEach((value, frame) => {
    const turnsHere = Math.abs(value - extreme) >= SWING && Math.sign(value - extreme) !== way;
    if (turnsHere) way = Math.sign(value - extreme);
    if (turnsHere) turns.push(frame);
    if (Math.sign(value - extreme) === way) extreme = value;
  });
  return (
    Math.max(0, ...turns.map((start) => turns.filter((frame) => frame >= start && frame < start + FRAME_RATE).length)) /
    2
  );
}

const EX = 'gear-five-monkey-d-luffy';
const PLAYERS = Array.from({ length: LOBBY_SIZE }, (_, seat) => `Player ${seat + 1}`);
/** Each has other decoys. */
const DRAWS: Record<string, Pick<Shoot, 'winners' | 'players' | 'style'>> = {
  'An EX': { winners: [EX] },
  'A BF': { winners: ['egghead-nami'] },
  'An EX and a BF': { winners: [EX, 'egghead-nico-robin'] },
  'An EX with no dimming': { winners: [EX], style: { dimming: 'off' } },
  'Two in the esports theme': { winners: [EX, 'egghead-nami'], style: { theme: 'esports' } },
  'Two in the lower third': { winners: [EX, 'egghead-nami'], style: { theme: 'lower-third' } },
  'A lobby': { winners: [], players: PLAYERS },
};

function filmOfDraw(site: RelaySite, draw: (typeof DRAWS)[string]): Promise<Buffer[]> {
  const length = SECONDS[draw.players ? 'lobby' : 'solo'] * FRAME_RATE;
  return inBrowser((browser) =>
    film(browser, site.url, {
      ...draw,
      decoys: bundledUnits.flatMap(({ id, isFeatured }) => (isFeatured ? id : [])),
      timesMs: Array.from({ length }, (_, frame) => (frame * 1000) / FRAME_RATE),
      viewport: { width: 240, height: 135 },
    }),
  );
}

async function mostIn(frames: readonly Buffer[], background: string): Promise<number> {
  const cells = await Promise.all(frames.map((frame) => luminancesOf(frame, background)));
  return Math.max(...(cells[0] ?? []).map((_, cell) => mostInASecond(cells.map((frame) => frame[cell] ?? 0))));
}

export async function flashes(site: RelaySite): Promise<void> {
  for (const [name, draw] of Object.entries(DRAWS)) {
    const frames = await filmOfDraw(site, draw);
    for (const background of ['black', 'white'])
      report(`${name} over ${background}: most flashes in a second`, await mostIn(frames, background), '', {
        atMost: 3,
      });
  }
}
