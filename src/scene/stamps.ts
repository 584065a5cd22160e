import type { Verdict } from '../core/play/verdict.ts';
import type { Layout, Point } from './layout.ts';
import { isLobbyLayout } from './lobbyLayout.ts';

/** In a stamp's ems: the room that the widest needs, and the most that its word takes. */
const ROOM = 7.4;
const WIDEST_WORD = 5.6;
/** The word's size, where that room allows it. */
const LARGEST = { won: 1.45, lost: 1 };
/** In stage units. */
const FOOT = { size: 0.3, below: 0.24 };
/** In its ems: how high a stamp is as it slants, which a panel of one player must hold. */
const TALLEST = 3.6;

/** A match's outcome on its cards. `size` is that of its em, in stage units. */
export interface Stamp extends Point {
  size: number;
  verdict: Verdict;
}

/** One stamp for a solo draw, and one on each team's panel. One that `stays` there is at the foot, where it hides no name. */
export function stampsOf(verdict: Verdict, layout: Layout, stays = false): Stamp[] {
  if (!isLobbyLayout(layout))
    return [{ verdict, x: 0, ...(layout.axis === 'y' ? { y: 0.26, size: 0.21 } : { y: 0.46, size: 0.26 }) }];
  return layout.panels.map(({ x, y, width, height }, team) => ({
    x,
    y: stays ? y - height / 2 - FOOT.below : y,
    size: Math.min(stays ? FOOT.size : 0.7, width / ROOM, height / TALLEST),
    verdict: { ...verdict, outcome: team === verdict.team ? 'won' : 'lost' },
  }));
}

/** The size of a stamp's word in the stamp's ems. A long one is set smaller, so that it stays on its own team's cards. */
export const wordSizeOf = ({ outcome }: Verdict, widthEm: number): number =>
  Math.min(LARGEST[outcome], WIDEST_WORD / widthEm);
