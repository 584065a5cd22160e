// Which cards a turn may take.
import { newBudget } from '../../../draw/lineUp/budget.ts';
import { search } from '../../../draw/lineUp/search.ts';
import { wholeRules } from '../../../draw/rules.ts';
import { oncePer } from '../../../oncePer.ts';
import type { Refusal } from '../../../refusal.ts';
import type { Character } from '../../../roster/character.ts';
import { turnOf, type Draft, type Position } from './draft.ts';

export const charactersOf = oncePer(({ cards }: Draft['table']): Character[] =>
  cards.map((card) => ({ ...card, nicknames: [], weight: 1 })),
);

/** A way to fill the hands without the `gone`. Each place tries the card that it had in the last way first. */
function wayOutOf({ table, wayOut }: Draft, held: Position['held'], gone: readonly number[]): number[][] | null {
  const characters = charactersOf(table);
  const seats = table.hands.map(({ team, options }, hand) => ({
    team,
    options: options.map((cards, place) => {
      const [own = null, last] = [held[hand]?.[place], wayOut[hand]?.[place]];
      const rankOf = (card: number): number => (card === last ? 0 : wayOut.flat().includes(card) ? 2 : 1);
      const open = cards.filter((card) => !gone.includes(card)).sort((a, b) => rankOf(a) - rankOf(b));
      return (own === null ? open : [own]).flatMap((card) => characters[card] ?? []);
    }),
  }));
  const found = search({ seats, rules: wholeRules(table.rules) }, (candidates) => candidates, newBudget());
  return typeof found === 'string' ? null : found.map((hand) => hand.map((own) => characters.indexOf(own)));
}

function workOutMove(draft: Draft, card: number): Position | Refusal {
  const [{ table, held, wayOut, moves }, turn] = [draft, turnOf(draft)];
  const [values, gone] = [{ number: card + 1 }, [...moves.map((own) => own.card), card]];
  const { hand = -1 } = table.seats[turn?.seat ?? -1] ?? {};
  if (card >= table.poolSize) return { code: 'card-not-in-draft', values: { count: table.poolSize } };
  if (moves.some((own) => own.card === card)) return { code: 'card-gone', values };
  if (turn?.move === 'ban') {
    const found = wayOut.flat().includes(card) ? wayOutOf(draft, held, gone) : wayOut;
    return found ? { held, wayOut: found } : { code: 'card-needed', values };
  }
  const places = (table.hands[hand]?.options ?? []).flatMap((options, place) =>
    held[hand]?.[place] === null && options.includes(card) ? place : [],
  );
  const heldWith = (place: number): Position['held'] =>
    held.map((cards, own) => cards.map((other, index) => (own === hand && index === place ? card : other)));
  const foreseen = places.find((place) => wayOut[hand]?.[place] === card);
  if (foreseen !== undefined) return { held: heldWith(foreseen), wayOut };
  for (const place of places) {
    const found = wayOutOf(draft, heldWith(place), gone);
    if (found) return { held: heldWith(place), wayOut: found };
  }
  return { code: places.length > 0 ? 'card-needed' : 'card-not-allowed', values };
}

const knownMovesOf = oncePer((_draft: Draft) => new Map<number, Position | Refusal>());

/** What the present turn comes to if it takes a card, or why it may not. No move leaves the rest impossible. */
export function afterMove(draft: Draft, card: number): Position | Refusal {
  const known = knownMovesOf(draft);
  const position = known.get(card) ?? workOutMove(draft, card);
  known.set(card, position);
  return position;
}

export const allowedCardsOf = (draft: Draft): number[] =>
  [...Array(draft.table.poolSize).keys()].filter((card) => !('code' in afterMove(draft, card)));
