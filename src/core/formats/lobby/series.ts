import { atom, type Getter } from 'jotai/vanilla';
import { cardsOf, playerIn, winnerOf, type Match, type Sides } from '../../play/match.ts';
import { findMatches, logSlice } from '../../play/matchLog.ts';
import { playersAtom } from '../../play/players/players.ts';
import type { Bar } from '../../play/pool.ts';
import { lobbySettingsAtom, lobbySlice, presentAtom } from './lobby.ts';

const seriesIdsAtom = atom((get) => get(lobbySlice.atom).series);

interface Series {
  matches: Match[];
  /** The id of the side that has won it. */
  champion: string | null;
}

export const NO_SERIES: Series = { matches: [], champion: null };

/** A side's wins are its own, whichever team it stood as. */
export const winsOf = (matches: readonly Match[], sideId: string): number =>
  matches.filter((match) => match.sides?.some(({ id }, team) => id === sideId && team === winnerOf(match))).length;

/** Derived from the match log. */
export const seriesAtom = atom((get): Series => {
  const matches = findMatches(get(logSlice.atom), get(seriesIdsAtom));
  const scores = (matches[0]?.sides ?? []).map(({ id }) => ({ id, wins: winsOf(matches, id) }));
  const needed = Math.floor((get(lobbySettingsAtom).bestOf ?? Infinity) / 2) + 1;
  const [leader] = scores.sort((a, b) => b.wins - a.wins);
  return { matches, champion: leader && leader.wins >= needed ? leader.id : null };
});

export const swapped = ([first, second]: Sides): Sides => [second, first];

/**
 * The sides as they stand for the next match. In a series a side is its players: once most of those who played the last
 * match have changed teams, it is the sides that have, and their names and scores go along.
 */
export const sidesAtom = atom((get): Sides => {
  const [{ sides }, last] = [get(lobbySlice.atom), get(seriesAtom).matches.at(-1)];
  const played = (last?.seats ?? []).flatMap((seat) => playerIn(seat, get(playersAtom)) ?? []);
  const hasStayed = played.flatMap(({ id, team }) =>
    get(presentAtom).flatMap((now) => (now.id === id ? last?.sides?.[team].id === sides[now.team].id : [])),
  );
  const crossed = hasStayed.filter((own) => !own).length;
  return crossed * 2 > hasStayed.length && crossed * 2 >= played.length ? swapped(sides) : sides;
});

/** The sides under today's names, in the order in which they stood for a match. */
export function standingAs(get: Getter, stood: Sides | undefined): Sides {
  const sides = get(sidesAtom);
  return stood && stood[0].id !== sides[0].id ? swapped(sides) : sides;
}

/** The characters that the series rules out. After a finished series, a draw begins a new one. */
export const playedAtom = atom((get): ReadonlyMap<string, Bar> => {
  const { matches, champion } = get(seriesAtom);
  const counts = get(lobbySettingsAtom).noRepeats && champion === null;
  return new Map(counts ? matches.flatMap(cardsOf).map(({ id }) => [id, 'played']) : []);
});
