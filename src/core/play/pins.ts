// What pinning does to a single seat.
import type { Result } from './result.ts';

export interface Pinned {
  cards: readonly string[];
  pins: readonly string[];
}

export function seatPinned(result: Result, { cards, pins }: Pinned): void {
  result.seats = cards.length > 0 ? [{ cards: [...cards] }] : [];
  result.held = pins.filter((id) => cards.includes(id));
  result.vote = null;
}

/** A card that is not showing takes the place of the last unpinned one, or else a new place. No card moves. */
export function withPin({ cards, pins }: Pinned, id: string): Pinned {
  const pinned = [...pins, id];
  if (cards.includes(id)) return { cards, pins: pinned };
  const replaced = cards.filter((card) => !pins.includes(card)).at(-1);
  return { cards: replaced ? cards.map((card) => (card === replaced ? id : card)) : [...cards, id], pins: pinned };
}

/** One card is left: the other pin or, with none, the card that was just unpinned. */
export function withoutPins({ pins }: Pinned, ids: readonly string[]): Pinned {
  const left = pins.filter((id) => !ids.includes(id));
  return { cards: (left.length > 0 ? left : pins).slice(0, 1), pins: left };
}
