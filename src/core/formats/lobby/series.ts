import { atom, type Getter } from 'jotai/vanilla';
import { playerIn, winnerOf, type Match, type Sides } from '../../play/match.ts';
import { findMatches, logSlice } from '../../play/matchLog.ts';
import { playersAtom } from '../../play/players/players.ts';
import type { Contest, Series } from './contest.ts';
import { lineUpAtom, lobbySettingsAtom, lobbySlice, presentAtom } from './lobby.ts';

const seriesIdsAtom = atom((get) => get(lobbySlice.atom).series);

/** A side's wins are its own, whichever team it stood as. */
export const winsOf = (matches: readonly Match[], sideId: string): number =>
  matches.filter((match) => match.sides?.some(({ id }, team) => id === sideId && team === winnerOf(match))).length;

function championOf(matches: readonly Match[], bestOf: number | null): string | null {
  const scores = (matches[0]?.sides ?? []).map(({ id }) => ({ id, wins: winsOf(matches, id) }));
  const [leader] = scores.sort((a, b) => b.wins - a.wins);
  return leader && leader.wins > (bestOf ?? Infinity) / 2 ? leader.id : null;
}

/** Derived from the match log. */
export const seriesAtom = atom((get): Omit<Series, 'sides'> => {
  const [matches, { bestOf }] = [findMatches(get(logSlice.atom), get(seriesIdsAtom)), get(lobbySettingsAtom)];
  return { matches, bestOf, champion: championOf(matches, bestOf) };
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
function standingAs(get: Getter, stood: Sides | undefined): Sides {
  const sides = get(sidesAtom);
  return stood && stood[0].id !== sides[0].id ? swapped(sides) : sides;
}

/** The line-up plays one series after another. */
export const OWN_SERIES: Contest = {
  isOn: atom(true),
  next: atom((get) => ({
    players: get(presentAtom).map(({ id, name, team }) => ({ id, name, team })),
    terms: { format: 'lobby', sides: get(sidesAtom) },
  })),
  seriesOf: (get, terms) => ({ ...get(seriesAtom), sides: standingAs(get, terms?.sides) }),
  players: lineUpAtom,
  clausesOf: () => [],
  begun({ get, draft }, { sides }) {
    const lobby = lobbySlice.of(draft);
    lobby.sides = standingAs(get, sides);
    if (get(seriesAtom).champion !== null) lobby.series = [];
  },
  judged({ get, draft }, match) {
    if (match.sides && !get(sidesAtom).some(({ id }) => id === match.sides?.[0].id)) return;
    // History keeps the names that the sides had at the end.
    match.sides = standingAs(get, match.sides);
    lobbySlice.of(draft).series.push(match.id);
  },
};
