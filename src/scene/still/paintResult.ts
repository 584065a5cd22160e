import { cardsAtStep, type Show } from '../../core/draw/show.ts';
import { LAST_STEP } from '../../core/draw/timeline.ts';
import { tierOf } from '../../core/roster/character.ts';
import { apart, paintCanvas } from '../faces/brush.ts';
import type { ImageSources } from '../faces/images.ts';
import { loadFonts } from '../faces/lettering.ts';
import { blockOf, soloLayoutOf } from '../layout.ts';
import { lobbyLayoutOf } from '../lobbyLayout.ts';
import { colorsOf, type Look } from '../look.ts';
import { CRIMSON, colorsOfCard, GOLD } from '../palette.ts';
import { paintCaptions, paintStamps, type Captions } from './paintCaptions.ts';
import { bestArt, paintCardAt } from './sheet.ts';

const UNIT_PX = { upright: 720, strip: 400, lobby: 200 };
/** Around the cards, and around cards that have a stamp or a caption. */
const MARGINS = { bare: 0.2, captioned: 0.34, stampedStrip: 0.62 };

/** What a show ends on, in a look and on nothing, as a picture to save or post. It needs no WebGL. */
export async function paintResult(
  show: Show,
  look: Look,
  sources: ImageSources,
  captions: Captions,
): Promise<HTMLCanvasElement> {
  const cards = cardsAtStep(show, LAST_STEP).map(({ card }) => card);
  const [arts] = await Promise.all([Promise.all(cards.map((card) => bestArt(card, sources))), loadFonts()]);
  const layout = show.lobby ? lobbyLayoutOf(show.lobby, 16, 9) : soloLayoutOf(look.theme);
  const isStrip = !show.lobby && layout.axis === 'x';
  const unitPx = UNIT_PX[show.lobby ? 'lobby' : isStrip ? 'strip' : 'upright'];
  const block = blockOf(layout, cards.length);
  const isCaptioned = Boolean(show.handicap ?? captions.verdict ?? captions.score(true));
  const margin = MARGINS[isStrip && captions.verdict ? 'stampedStrip' : isCaptioned ? 'captioned' : 'bare'];
  const [across, up] = show.lobby
    ? [layout.stageWidth, layout.stageHeight + (captions.verdict ? 2 * margin : 0)]
    : [block.width + 2 * margin, block.height + 2 * margin];
  return paintCanvas(across * unitPx, up * unitPx, (brush) => {
    const sheet = { brush, layout, unitPx, colors: colorsOf(look) };
    paintCaptions(sheet, show, captions);
    apart(brush, () =>
      cards.forEach((card, index) => {
        brush.shadowColor = { stars: colorsOfCard(card), BF: GOLD, EX: CRIMSON }[tierOf(card)].main;
        brush.shadowBlur = show.lobby ? 0 : unitPx / 12;
        paintCardAt(sheet, layout.placeOf(index, cards.length), card, arts[index] ?? null, {
          ...look,
          compact: layout.compact,
        });
      }),
    );
    paintStamps(sheet, captions);
  });
}
