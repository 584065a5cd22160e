// Where a bracket's pairings stand. An em is the size of a name, and places are from the top left.
import type { ShownBracket } from '../../../core/formats/lobby/bracket/shown.ts';
import type { Point, Size } from '../../../scene/layout.ts';
import type { Box } from '../boxStyle.ts';

export const PAIRING = { width: 7.4, height: 2.7 };
const GAP = { edge: 1, column: 1 };
/** From one pairing of the first round to the next. The widest that costs no size is taken. */
const PITCHES = [5.6, 4.4, 3.7, PAIRING.height + 0.42];
const HEAD_HEIGHT = 2.7;
/** The cup stands above the final. */
const CUP = { width: PAIRING.width, height: 4.4 };
/** From the third round on there is room between a round's pairings, so the next can begin before it ends. */
const TUCKED_STEP = 4.7;
/** Small brackets are given more air, and so do not come out huge. */
const LEAST_WIDTH = 22;

export interface BracketLayout extends Size {
  head: Box;
  cup: Box;
  pairings: Box[];
  /** For each pairing but the final, the SVG path to the one that its winner goes on to. */
  lines: string[];
}

/** With two `wings`, the lower half of the bracket comes from the right, and the final is in the middle. */
function arrange({ pairings }: ShownBracket, wings: 1 | 2, pitch: number): BracketLayout {
  const rounds = (pairings[0]?.roundsLeft ?? 0) + 1;
  const rows = Math.max(1, 2 ** (rounds - 1) / wings);
  const isTucked = (round: number): boolean => round >= 2 && round < rounds - 1;
  const leftOf = (round: number): number =>
    round === 0 ? 0 : leftOf(round - 1) + (isTucked(round) ? TUCKED_STEP : PAIRING.width + GAP.column);
  const tree = { width: leftOf(rounds - 1) * wings + PAIRING.width, height: rows * pitch };
  const width = Math.max(LEAST_WIDTH, tree.width + 2 * GAP.edge);
  const middleY = GAP.edge + HEAD_HEIGHT + Math.max(tree.height / 2, CUP.height + PAIRING.height / 2);

  const boxes = pairings.map(({ roundsLeft }, number): Box => {
    const [count, round] = [2 ** roundsLeft, rounds - 1 - roundsLeft];
    const [place, inWing] = [number - (2 ** rounds - 2 * count), Math.max(1, count / wings)];
    const x = (width - tree.width) / 2 + leftOf(round);
    return {
      ...PAIRING,
      x: place < inWing ? x : width - x - PAIRING.width,
      y: middleY + tree.height * (((place % inWing) + 0.5) / inWing - 0.5) - PAIRING.height / 2,
    };
  });
  const middleOf = ({ x, y }: Point): Point => ({ x: x + PAIRING.width / 2, y: y + PAIRING.height / 2 });
  const lines = boxes.slice(0, -1).map((box, number) => {
    const [from, to] = [middleOf(box), middleOf(boxes[2 ** (rounds - 1) + Math.floor(number / 2)] ?? box)];
    const turnX = Math.abs(to.x - from.x) < PAIRING.width ? to.x : (from.x + to.x) / 2;
    return `M${from.x} ${from.y}H${turnX}V${to.y}H${to.x}`;
  });
  const { x = 0, y = 0 } = boxes.at(-1) ?? {};
  return {
    width,
    height: middleY + Math.max(tree.height, pitch) / 2 + GAP.edge,
    head: { x: GAP.edge, y: GAP.edge * 0.7, width: width - 2 * GAP.edge, height: HEAD_HEIGHT },
    cup: { ...CUP, x, y: y - CUP.height },
    pairings: boxes,
    lines,
  };
}

export const bracketLayoutsOf = (bracket: ShownBracket): BracketLayout[] =>
  PITCHES.flatMap((pitch) => [arrange(bracket, 1, pitch), arrange(bracket, 2, pitch)]);
