import { atom, type Atom, type Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { idSchema } from '../roster/character.ts';
import { cardsAtom } from '../roster/kinds.ts';
import { resolve } from '../roster/library.ts';
import { defineSlice } from '../slice.ts';
import { steadyAtom } from '../steady.ts';
import { cardIdsOf, isOpenUnder, playerIn, toSeatCards, type Match, type Seat, type Terms } from './match.ts';
import { findMatch, logSlice } from './matchLog.ts';
import { forEachFormat, type FormatName } from './mode.ts';
import { playersAtom } from './players/players.ts';
import { ballotPaperSchema } from './vote.ts';

const resultSchema = v.object({
  /** Each seat's cards, as character ids in their order on screen. All else about a seat is in its match. */
  seats: v.array(v.object({ cards: v.array(idSchema) })),
  /** What stays through a draw, in the order in which it was held: a pin is a character's id, and a lock a player's. */
  held: v.array(v.string()),
  /** The match that the cards were drawn for. */
  matchId: v.nullable(v.string()),
  /** Off the stage, though its match goes on. */
  isCleared: v.boolean(),
  /** Set while chat has yet to choose among the cards. */
  vote: v.nullable(ballotPaperSchema),
  /** The id of the deal that its next match is in the midst of, where that takes turns. */
  dealing: v.optional(v.string()),
});
export type Result = v.InferOutput<typeof resultSchema>;

export const NO_RESULT: Result = { seats: [], held: [], matchId: null, isCleared: false, vote: null };

/** Each format's settled result, which it keeps while another is open. While a run is on, it is still the one before. */
export const resultSlice = defineSlice({
  name: 'result',
  schema: v.object(forEachFormat(() => resultSchema)),
  initial: forEachFormat(() => NO_RESULT),
  undo: 'exact',
});

/** A format's result, as the rules read it. */
export interface ResultAtoms {
  result: Atom<Result>;
  match: Atom<Match | undefined>;
  /** Under today's names. A deleted character is left out, and seats that are uneven for that all go. */
  seats: Atom<Seat[]>;
  cardIds: Atom<string[]>;
  pins: Atom<string[]>;
}

function resultAtomsOf(format: FormatName): ResultAtoms {
  const result = atom((get) => get(resultSlice.atom)[format]);
  const match = atom((get) => findMatch(get(logSlice.atom), get(result).matchId));
  const seats = steadyAtom((get) => {
    const all = get(result).seats.map(({ cards }, place): Seat => {
      const drawn = get(match)?.seats[place];
      const player = drawn?.player && playerIn(drawn, get(playersAtom));
      const named = toSeatCards(resolve(get(cardsAtom), cards));
      return { ...drawn, ...(player && { player }), cards: named };
    });
    const isWhole = all.length < 2 || all.every(({ player }) => player);
    return isWhole && all.every(({ cards }) => cards.length > 0 && cards.length === all[0]?.cards.length) ? all : [];
  });
  const cardIds = atom((get) => cardIdsOf(get(seats)));
  const pins = atom((get) => get(result).held.filter((id) => get(cardsAtom).has(id)));
  return { result, match, seats, cardIds, pins };
}

export const RESULTS = forEachFormat(resultAtomsOf);

export const isHeld = (held: readonly string[], { player }: Seat, cardId: string): boolean =>
  held.includes(cardId) || held.includes(player?.id ?? '');

/** Whether a format's cards are those of a match that has yet to be decided. */
export function hasOpenMatch(get: Getter, name: FormatName, terms: Terms): boolean {
  const match = get(RESULTS[name].match);
  return match !== undefined && isOpenUnder(terms, match) && get(RESULTS[name].cardIds).length > 0;
}
