import { atom } from 'jotai/vanilla';
import { TEAMS, type Team } from '../../draw/seats.ts';
import { cardsOf, type Match } from '../match.ts';
import { findMatches, logSlice } from '../matchLog.ts';
import { lobbySettingsAtom, lobbySlice } from './lobby.ts';

const seriesIdsAtom = atom((get) => get(lobbySlice.atom).series);

interface Series {
  matches: Match[];
  /** By team. */
  score: number[];
  /** The team that has won it. */
  champion: Team | null;
}

export const NO_SERIES: Series = { matches: [], score: [0, 0], champion: null };

/** Derived from the match log. */
export const seriesAtom = atom((get): Series => {
  const matches = findMatches(get(logSlice.atom), get(seriesIdsAtom));
  const score = TEAMS.map((team) => matches.filter(({ winner }) => winner === team).length);
  const needed = Math.floor((get(lobbySettingsAtom).bestOf ?? Infinity) / 2) + 1;
  const leads = (team: Team): boolean => (score[team] ?? 0) >= Math.max(needed, ...score);
  return { matches, score, champion: TEAMS.find(leads) ?? null };
});

/** The names of the players who won a match. */
export const winnersOf = ({ seats, winner }: Match): string[] =>
  seats.flatMap(({ player }) => (player && player.team === winner ? player.name : []));

/** The characters that the series rules out. After a finished series, a draw begins a new one. */
export const playedIdsAtom = atom((get): ReadonlySet<string> => {
  const { matches, champion } = get(seriesAtom);
  const counts = get(lobbySettingsAtom).noRepeats && champion === null;
  return new Set(counts ? matches.flatMap(cardsOf).map(({ id }) => id) : []);
});
