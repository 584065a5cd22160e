import type { Recap } from '../../core/play/recap.ts';
import { paintCanvas } from '../faces/brush.ts';
import type { ImageSources } from '../faces/images.ts';
import { FONTS, inOwnDirection, loadFonts } from '../faces/lettering.ts';
import { paintCard } from '../faces/pieces.ts';
import { COMPACT_CARDS } from '../layout.ts';
import { colorsOf, type Look } from '../look.ts';
import { bestArt, paintBackdrop, paintLabel } from './sheet.ts';

const SIZE = { width: 1600, height: 900 };
const CARD = { unitPx: 262, pitchPx: 292, top: 330 };

/** A recap in the catalogue's words. There is a `record` for each of its cards, which may be empty. */
export interface RecapWords {
  title: string;
  figures: { label: string; value: number }[];
  records: string[];
  players: string;
}

/** The same picture goes on stream and into a file. */
export async function paintRecap(
  { cards }: Recap,
  look: Look,
  sources: ImageSources,
  words: RecapWords,
): Promise<HTMLCanvasElement> {
  const [arts] = await Promise.all([Promise.all(cards.map(({ card }) => bestArt(card, sources))), loadFonts()]);
  const colors = colorsOf(look);
  const middleOf = (place: number, count: number, pitchPx: number): number =>
    SIZE.width / 2 + (place - (count - 1) / 2) * pitchPx;
  return paintCanvas(SIZE.width, SIZE.height, (brush) => {
    function write(text: string, x: number, y: number, font: string, color: string): void {
      Object.assign(brush, { font, fillStyle: color, textAlign: 'center' });
      brush.fillText(inOwnDirection(text), x, y, SIZE.width - 160);
    }
    paintBackdrop(brush, [colors.ground.main, colors.ground.deep], 40);
    Object.assign(brush, { strokeStyle: colors.trim.main, lineWidth: 6 });
    brush.beginPath();
    brush.roundRect(16, 16, SIZE.width - 32, SIZE.height - 32, 28);
    brush.stroke();
    write(words.title, SIZE.width / 2, 118, FONTS.poster(72), colors.trim.main);
    words.figures.forEach(({ label, value }, place, { length }) => {
      write(String(value), middleOf(place, length, CARD.pitchPx), 240, FONTS.poster(100), '#fff');
      write(label.toUpperCase(), middleOf(place, length, CARD.pitchPx), 288, FONTS.condensed(38), colors.trim.light);
    });
    cards.forEach(({ card }, place) => {
      const x = middleOf(place, cards.length, CARD.pitchPx) - CARD.unitPx / 2;
      brush.drawImage(
        paintCard({ face: card }, arts[place] ?? null, { ...look, compact: 'tall' }, CARD.unitPx).canvas,
        x,
        CARD.top,
      );
      const box = { x, y: CARD.top + COMPACT_CARDS.tall.height * CARD.unitPx + 12, width: CARD.unitPx, height: 50 };
      const record = words.records[place];
      if (record) paintLabel(brush, record, box, '#000a', '#fff');
    });
    write(words.players, SIZE.width / 2, 846, FONTS.condensed(46), colors.trim.light);
  });
}
