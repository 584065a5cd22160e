// Single elimination. Who stands where follows from the number of entrants, the matches and the walkovers.
import { TEAMS } from '../../../draw/seats.ts';
import { winnerOf, type Match } from '../../../play/match.ts';

/** Entrants go by their seeds, from 0. A place is null while nobody has reached it, and in a bye. */
export interface Pairing {
  number: number;
  roundsLeft: number;
  entrants: (number | null)[];
  matches: Match[];
  wins: number[];
  /** Who has gone on, and why if not by winning. */
  winner: number | null;
  by?: 'bye' | 'walkover';
}

/** From top to bottom. The best two seeds can meet only in the final, and the byes are the best seeds'. */
const seedOrderOf = (rounds: number): number[] =>
  rounds === 0 ? [0] : seedOrderOf(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);

interface Events {
  bestOf: number;
  /** In the order of their outcomes. */
  matches: readonly Match[];
  /** In the order in which they have withdrawn. */
  withdrawn: readonly number[];
}

function played(pairing: Pairing, { bestOf, matches, withdrawn }: Events): Pairing {
  const { number, entrants } = pairing;
  for (const match of matches.filter((own) => own.pairing?.number === number)) {
    const team = winnerOf(match) ?? 0;
    pairing.matches.push(match);
    pairing.wins[team] = (pairing.wins[team] ?? 0) + 1;
    if (pairing.wins[team] > bestOf / 2) return { ...pairing, winner: entrants[team] ?? null };
  }
  const gone = withdrawn.find((seed) => entrants.includes(seed));
  return gone === undefined
    ? pairing
    : { ...pairing, winner: entrants.find((seed) => seed !== gone) ?? null, by: 'walkover' };
}

/** Round by round, with the final last. */
export function pairingsOf(count: number, events: Events): Pairing[] {
  const rounds = Math.ceil(Math.log2(count));
  const pairings: Pairing[] = [];
  let places = seedOrderOf(rounds).map((seed) => (seed < count ? seed : null));
  for (let roundsLeft = rounds - 1; roundsLeft >= 0; roundsLeft--) {
    const round = Array.from({ length: 2 ** roundsLeft }, (_, place): Pairing => {
      const entrants = TEAMS.map((team) => places[2 * place + team] ?? null);
      const pairing = {
        number: pairings.length + place,
        roundsLeft,
        entrants,
        matches: [],
        wins: [0, 0],
        winner: null,
      };
      if (!entrants.includes(null)) return played(pairing, events);
      return pairings.length === 0 ? { ...pairing, winner: entrants[0] ?? null, by: 'bye' } : pairing;
    });
    pairings.push(...round);
    places = round.map(({ winner }) => winner);
  }
  return pairings;
}
