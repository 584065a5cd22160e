import { dequal } from 'dequal/lite';
import type { Getter } from 'jotai/vanilla';
import type { Context } from '../command.ts';
import { planShow, type ShowContent } from '../draw/planShow.ts';
import { cardsAtStep, isFaceDown } from '../draw/show.ts';
import { LAST_STEP } from '../draw/timeline.ts';
import type { Seat } from '../play/match.ts';
import { isHeld } from '../play/result.ts';
import { isRunningAtom, showAtom, showSlice } from '../play/run.ts';
import { toCard } from '../roster/character.ts';
import { cardsAtom } from '../roster/kinds.ts';
import type { Format } from './format.ts';
import { formatAtom } from './open.ts';

/** A card that is held, by a pin or by its player's lock, is shown as pinned. */
export const slotsOf = (get: Getter, format: Format, seats: readonly Seat[]): ShowContent['slots'] =>
  seats.flatMap((seat) =>
    seat.cards
      .flatMap(({ id }) => get(cardsAtom).get(id) ?? [])
      .map((card) => ({ card: toCard(card), pinned: isHeld(get(format.result).held, seat, card.id) })),
  );

function contentOf(get: Getter, format: Format): ShowContent {
  const seats = get(format.result).isCleared ? [] : get(format.seats);
  const match = get(format.match);
  const isChosen = dequal(get(format.cardIds), [match?.votedFor]);
  return {
    slots: slotsOf(get, format, seats),
    ...format.captionsOf(get, seats, match),
    ...(isChosen && { note: match?.isCoinToss ? 'coin-toss' : 'chat-choice' }),
  };
}

/** Gives the open format's result a still show, unless a run is on or the present show already ends on the same. */
export function showResult({ get, draft, id, nowMs }: Context): void {
  if (get(isRunningAtom)) return;
  const [show, content] = [get(showAtom), contentOf(get, get(formatAtom))];
  const captionsOf = ({ lobby, handicap, note }: Omit<ShowContent, 'slots'>): unknown => [lobby, handicap, note];
  const isSame = dequal([content.slots, captionsOf(content)], [cardsAtStep(show, LAST_STEP), captionsOf(show)]);
  if (!isSame || isFaceDown(show)) showSlice.of(draft).show = planShow(id, nowMs, content, show);
}
