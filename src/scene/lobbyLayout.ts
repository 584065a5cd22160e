import { TEAMS } from '../core/draw/seats.ts';
import type { ShownLobby } from '../core/draw/show.ts';
import { COMPACT_CARDS, type Area, type Compact, type Layout, type Point } from './layout.ts';

/** In stage units, beside tall cards. Each seat has its name above its cards, and its handicap below. */
const MEASURES = { name: 0.34, handicap: 0.27, score: 0.5, queue: 0.26 };
/** The size of the letters in those. */
export const LETTER_SHARES = { name: 0.82, handicap: 0.66 };
const GAPS = { card: 0.06, seat: 0.14, row: 0.08, panel: 0.08, teams: 0.5, edge: 0.08 };
const NARROWEST = 4.7;
/** A wide card has room for larger letters, and what stands around it grows too. */
const LETTERING: Record<Compact, number> = { tall: 1, wide: 1.62 };
const GROWTH: Record<Compact, number> = { tall: 1, wide: 1.28 };
/** Teams face each other from left and right, unless above and below makes the cards clearly larger. */
const STACKED_WORTH = 0.9;
/** The cut-in's effects may spread this much further than the seats do. */
const REACH = 1.1;

export interface LobbyLayout extends Layout {
  compact: Compact;
  isStacked: boolean;
  measures: typeof MEASURES;
  /** The middle of each seat's cards, and their width together. */
  seats: Point[];
  seatWidth: number;
  /** The panel on which each team sits. */
  panels: Area[];
  scoreY: number;
}

export const isLobbyLayout = (layout: Layout): layout is LobbyLayout => 'seats' in layout;

function arrange({ seats, cardsEach }: ShownLobby, compact: Compact, isStacked: boolean, columns: number): LobbyLayout {
  const [card, growth] = [COMPACT_CARDS[compact], GROWTH[compact]];
  const grown = Object.entries(MEASURES).map(([name, size]) => [name, size * growth]);
  const measures = Object.fromEntries(grown) as typeof MEASURES;
  const { name, score, queue } = measures;
  const pitch = card.width + GAPS.card;
  const seatWidth = cardsEach * pitch - GAPS.card;
  const rowHeight = name + card.height + (seats.some(({ handicap }) => handicap) ? measures.handicap : 0) + GAPS.row;
  const teams = TEAMS.map((team) => seats.filter((seat) => seat.team === team));
  const rows = Math.ceil(Math.max(...teams.map(({ length }) => length)) / columns);
  const panel = {
    width: columns * (seatWidth + GAPS.seat) - GAPS.seat + 2 * GAPS.panel,
    height: rows * rowHeight - GAPS.row + 2 * GAPS.panel,
  };
  const stageWidth = Math.max(
    NARROWEST * growth,
    (isStacked ? panel.width : 2 * panel.width + GAPS.teams * growth) + 2 * GAPS.edge,
  );
  const above = isStacked ? panel.height + GAPS.row : 0;
  const stageHeight = GAPS.edge + above + score + GAPS.row + panel.height + queue + GAPS.row;
  const top = stageHeight / 2 - GAPS.edge;
  const panels = TEAMS.map((team) => ({
    ...panel,
    x: isStacked ? 0 : (team - 0.5) * (panel.width + GAPS.teams * growth),
    y: (isStacked && team === 0 ? top : top - above - score - GAPS.row) - panel.height / 2,
  }));

  const places = seats.map((seat): Point => {
    const [team = [], { x = 0, y = 0 } = {}] = [teams[seat.team], panels[seat.team]];
    const [row, column] = [Math.floor(team.indexOf(seat) / columns), team.indexOf(seat) % columns];
    const inRow = Math.min(columns, team.length - row * columns);
    return {
      x: x + (column - (inRow - 1) / 2) * (seatWidth + GAPS.seat),
      y: y + panel.height / 2 - GAPS.panel - row * rowHeight - name - card.height / 2,
    };
  });
  return {
    ...card,
    compact,
    isStacked,
    measures,
    stageWidth,
    stageHeight,
    reach: { width: stageWidth * REACH, height: stageHeight * REACH },
    seats: places,
    seatWidth,
    panels,
    scoreY: top - above - score / 2,
    placeOf(index) {
      const { x, y } = places[Math.floor(index / cardsEach)] ?? { x: 0, y: 0 };
      return { x: x + ((index % cardsEach) - (cardsEach - 1) / 2) * pitch, y };
    },
  };
}

/** Of all the ways to seat a lobby in a room of this size, the one with the largest lettering. */
export function lobbyLayoutOf(lobby: ShownLobby, width: number, height: number): LobbyLayout {
  const worthOf = ({ stageWidth, stageHeight, isStacked, compact }: LobbyLayout): number =>
    Math.min(width / stageWidth, height / stageHeight) * LETTERING[compact] * (isStacked ? STACKED_WORTH : 1);
  return (['tall', 'wide'] as const)
    .flatMap((compact) =>
      [false, true].flatMap((isStacked) => [1, 2, 3, 4].map((columns) => arrange(lobby, compact, isStacked, columns))),
    )
    .reduce((best, layout) => (worthOf(layout) > worthOf(best) ? layout : best));
}
