// What stands around the cards in a saved picture or clip, where the page's own captions are not there to do it.
import { TEAMS, type Handicap, type Team } from '../../core/draw/seats.ts';
import type { Show, ShownLobby } from '../../core/draw/show.ts';
import type { Verdict } from '../../core/play/verdict.ts';
import { apart, boxAround, downward, fillRounded, inset } from '../faces/brush.ts';
import { INK, NIGHT } from '../faces/design.ts';
import { extentOf, FONTS, paintLine } from '../faces/lettering.ts';
import { blockOf } from '../layout.ts';
import { isLobbyLayout, type LobbyLayout } from '../lobbyLayout.ts';
import { easeIn, mix } from '../motion/easing.ts';
import { CUT_IN_BAND } from '../motion/times.ts';
import { TEAM_COLORS } from '../palette.ts';
import { stampsOf, wordSizeOf } from '../stamps.ts';
import { boxAt, paintLabel, type Sheet } from './sheet.ts';

/** The score in the catalogue's words: of a lobby's series, or in one line of a challenge. */
export interface ScoreWords {
  teams?: readonly { name: string; wins: number }[];
  line: string;
}

/** The scene has no catalogue. */
export interface Captions {
  handicap(handicap: Handicap): string;
  verdict: Verdict | null;
  stamp(verdict: Verdict): { word: string; note: string };
  /** As it stands, or as it stood before the verdict. */
  score(isJudged: boolean): ScoreWords | null;
}

const LINE = { width: 1.5, height: 0.16, gap: 0.15 };

/** A lobby's panels, score and players. They lie under its cards. */
function paintLobby(sheet: Sheet, layout: LobbyLayout, { seats }: ShownLobby, score: ScoreWords | null): void {
  const [{ brush, unitPx, colors }, { measures, scoreY: y }] = [sheet, layout];
  const height = measures.score * 0.9;
  function paintTeam(team: Team, { name, wins }: { name: string; wins: number }): void {
    const side = team * 2 - 1;
    paintLabel(
      brush,
      name.toUpperCase(),
      boxAt(sheet, { x: side * height * 3.5, y, width: height * 3.1, height }),
      TEAM_COLORS[team],
      '#fff',
    );
    paintLabel(
      brush,
      String(wins),
      boxAt(sheet, { x: side * height * 1.45, y, width: height * 0.9, height }),
      NIGHT,
      '#fff',
    );
  }
  for (const team of TEAMS) {
    const [panel, standing] = [layout.panels[team], score?.teams?.[team]];
    if (panel) fillRounded(brush, boxAt(sheet, panel), unitPx * 0.12, TEAM_COLORS[team]);
    if (panel) fillRounded(brush, inset(boxAt(sheet, panel), unitPx * 0.025), unitPx * 0.1, '#060a16e0');
    if (standing) paintTeam(team, standing);
  }
  if (score)
    paintLabel(
      brush,
      score.line.toUpperCase(),
      boxAt(sheet, { x: 0, y, width: height * 1.9, height: height * 0.6 }),
      NIGHT,
      colors.trim.main,
    );
  seats.forEach(({ name, team }, seat) => {
    const { x, y: middle } = layout.seats[seat] ?? { x: 0, y: 0 };
    const plate = {
      x,
      y: middle + (layout.height + measures.name + 0.04) / 2,
      width: layout.seatWidth,
      height: measures.name - 0.04,
    };
    paintLabel(brush, name, boxAt(sheet, plate), TEAM_COLORS[team], '#fff');
  });
}

/** All but the stamps. Handicaps are dealt with the cards, and show once those have landed. */
export function paintCaptions(
  sheet: Sheet,
  show: Show,
  captions: Captions,
  { hasLanded = true, isJudged = true } = {},
): void {
  const [{ brush, layout, colors }, score] = [sheet, captions.score(isJudged)];
  const label = (text: string | undefined, x: number, y: number, width: number, height: number): unknown =>
    text && paintLabel(brush, text, boxAt(sheet, { x, y, width, height }), colors.ground.deep, colors.trim.light);
  const textOf = (handicap: Handicap | undefined): string | undefined =>
    handicap && hasLanded ? captions.handicap(handicap) : undefined;
  if (show.lobby && isLobbyLayout(layout)) {
    paintLobby(sheet, layout, show.lobby, score);
    const { handicap: height } = layout.measures;
    layout.seats.forEach(({ x, y }, seat) =>
      label(
        textOf(show.lobby?.seats[seat]?.handicap),
        x,
        y - (layout.height + height + 0.04) / 2,
        layout.seatWidth,
        height - 0.04,
      ),
    );
    return;
  }
  const beside = blockOf(layout, show.slots.length).height / 2 + LINE.gap;
  label(score?.line, 0, beside, LINE.width, LINE.height);
  label(textOf(show.handicap), 0, -beside, LINE.width, LINE.height);
}

/** The band in its team's color behind a lobby's cut-in. */
export function paintCutInBand({ brush, layout, unitPx }: Sheet, team: Team): void {
  const { width, height } = brush.canvas;
  const band = boxAround(0, 0, width, layout.stageHeight * unitPx * CUT_IN_BAND.height);
  brush.transform(1, -Math.tan(CUT_IN_BAND.slant), 0, 1, width / 2, height / 2);
  for (const y of [band.y - height / 120, band.y + band.height])
    fillRounded(brush, { ...band, y, height: height / 120 }, 0, '#fff');
  fillRounded(brush, band, 0, downward(brush, band, TEAM_COLORS[team], NIGHT, NIGHT, TEAM_COLORS[team]));
}

/** In a clip, `falling` goes from 0 to 1 as they come down. */
export function paintStamps(sheet: Sheet, captions: Captions, falling?: number): void {
  const [{ brush, layout, unitPx, colors }, fallen] = [sheet, falling ?? 1];
  for (const stamp of captions.verdict ? stampsOf(captions.verdict, layout, falling === undefined) : []) {
    const [{ word, note }, { x, y }] = [captions.stamp(stamp.verdict), boxAt(sheet, { ...stamp, width: 0, height: 0 })];
    const { width } = extentOf(word, FONTS.poster);
    const [em, isWon] = [stamp.size * unitPx, stamp.verdict.outcome === 'won'];
    const size = em * wordSizeOf(stamp.verdict, width);
    const [plate, ink] = [boxAround(0, 0, (width + 1) * size, size * 1.5), isWon ? INK : '#fff'];
    apart(brush, () => {
      brush.translate(x, y);
      brush.rotate(-0.12);
      brush.scale(mix(2.4, 1, easeIn(fallen)), mix(2.4, 1, easeIn(fallen)));
      brush.globalAlpha = fallen;
      const ground = downward(
        brush,
        plate,
        ...(isWon ? [colors.trim.light, colors.trim.main] : ['#d8293c', '#8d0f20']),
      );
      fillRounded(brush, { ...inset(plate, -size * 0.05), y: plate.y + size * 0.05 }, size * 0.24, '#0009');
      for (const [by, style] of [
        [0, ground],
        [0.07, ink],
        [0.12, ground],
      ] as const)
        fillRounded(brush, inset(plate, size * by), size * (0.22 - by), style);
      paintLine(brush, word, inset(plate, size * 0.16), { font: FONTS.poster, color: ink, size });
      const noteWidth = (extentOf(note.toUpperCase(), FONTS.condensed).width * 0.64 + 0.6) * em;
      if (note)
        paintLabel(
          brush,
          note.toUpperCase(),
          boxAround(0, plate.height / 2 + em * 0.55, noteWidth, em * 0.76),
          NIGHT,
          colors.trim.light,
        );
    });
  }
}
