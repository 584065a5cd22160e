// What stands around the cards in a saved picture or clip, where the page's own captions are not there to do it.
import { TEAMS, type Handicap } from '../../core/draw/seats.ts';
import type { Show } from '../../core/draw/show.ts';
import type { Card } from '../../core/roster/character.ts';
import { fillRounded, FONTS, radial, type Box, type Brush } from '../faces/brush.ts';
import { loadBitmap, type ImageSources } from '../faces/images.ts';
import type { Layout, Point } from '../layout.ts';
import { LOBBY_MEASURES, type LobbyLayout } from '../lobbyLayout.ts';
import type { LookColors } from '../look.ts';
import { TEAM_COLORS } from '../palette.ts';

const IMAGE_PATIENCE_MS = 3000;

/** Rejects if the work takes longer than anybody would wait for a picture. */
export const patiently = <T>(work: Promise<T>): Promise<T> =>
  Promise.race([work, new Promise<never>((_, reject) => setTimeout(reject, IMAGE_PATIENCE_MS))]);

export function bestImage(card: Card, sources: ImageSources): Promise<ImageBitmap | null> {
  const emblem = (): Promise<ImageBitmap | null> => patiently(loadBitmap(sources.emblemUrl(card))).catch(() => null);
  return card.image ? patiently(loadBitmap(sources.imageUrl(card.image))).catch(emblem) : emblem();
}

/** A canvas with the stage's middle at its own. */
export interface Sheet {
  brush: Brush;
  layout: Layout | LobbyLayout;
  unitPx: number;
  colors: LookColors;
}

/** The scene has no catalogue. */
export interface Words {
  teams: readonly string[];
  handicap(handicap: Handicap): string;
}

/** The box in pixels of something with this middle and size on the stage. */
export const boxAt = ({ brush: { canvas }, unitPx }: Sheet, { x, y }: Point, across: number, up: number): Box => ({
  x: Math.round(canvas.width / 2 + (x - across / 2) * unitPx),
  y: Math.round(canvas.height / 2 - (y + up / 2) * unitPx),
  width: across * unitPx,
  height: up * unitPx,
});

export function paintGround(brush: Brush, { ground }: LookColors, radius = 0): void {
  const page = { x: 0, y: 0, width: brush.canvas.width, height: brush.canvas.height };
  fillRounded(brush, page, radius, radial(brush, page, ground.main, ground.deep, '#05080f'));
}

/** A canvas would set every line from left to right. */
export const inOwnDirection = (text: string): string => `\u2068${text}\u2069`;

export function paintLabel(brush: Brush, text: string, box: Box, ground: string, ink: string): void {
  fillRounded(brush, box, box.height / 6, ground);
  brush.font = FONTS.condensed(box.height * 0.76);
  brush.textAlign = 'center';
  brush.fillStyle = ink;
  brush.fillText(inOwnDirection(text), box.x + box.width / 2, box.y + box.height * 0.77, box.width * 0.94);
}

export function paintCaptions(sheet: Sheet, { lobby, handicap, slots }: Show, words: Words, hasLanded: boolean): void {
  const { brush, layout, colors } = sheet;
  const paintHandicap = (own: Handicap | undefined, box: Box): unknown =>
    own && hasLanded && paintLabel(brush, words.handicap(own), box, colors.ground.deep, colors.trim.light);
  if (!lobby || !('seats' in layout)) {
    const { y } = layout.placeOf(slots.length - 1, slots.length);
    return void paintHandicap(
      handicap,
      boxAt(sheet, { x: 0, y: y - layout.height / 2 - 0.15 }, Math.max(1.3, layout.width * 0.7), 0.15),
    );
  }
  for (const team of TEAMS) {
    const box = boxAt(sheet, { x: (team - 0.5) * 2.2, y: layout.scoreY }, 2.1, LOBBY_MEASURES.score * 0.8);
    paintLabel(brush, lobby.names?.[team] || (words.teams[team] ?? ''), box, TEAM_COLORS[team], '#fff');
  }
  lobby.seats.forEach((seat, place) => {
    const { x, y } = layout.seats[place] ?? { x: 0, y: 0 };
    const beside = (height: number, way: number): Box =>
      boxAt(sheet, { x, y: y + (way * (layout.height + height + 0.04)) / 2 }, layout.seatWidth, height - 0.04);
    paintLabel(brush, seat.name, beside(LOBBY_MEASURES.name, 1), TEAM_COLORS[seat.team], '#fff');
    paintHandicap(seat.handicap, beside(LOBBY_MEASURES.handicap, -1));
  });
}
