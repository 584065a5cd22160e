import type { Getter } from 'jotai/vanilla';
import { RARITIES, toCard } from '../roster/character.ts';
import { catalogAtom, resolve } from '../roster/library.ts';
import { cardsOf, type Match } from './match.ts';
import { playersAtom } from './players/players.ts';
import { RECAP_CARDS, RECAP_PLAYERS, type Recap } from './recap.ts';
import { statsOf } from './stats.ts';

/** Some matches in a few figures. Its cards are those that won most, and then the rarest and latest. */
export function recapOf(get: Getter, matches: readonly Match[]): Recap | null {
  if (matches.length === 0) return null;
  const catalog = get(catalogAtom);
  const { own, characters, players } = statsOf(matches, catalog, get(playersAtom));
  const drawn = resolve(
    catalog,
    matches.flatMap(cardsOf).map(({ id }) => id),
  );
  const cards = [...new Set(drawn.reverse())].map((character) => {
    const { wins = 0, losses = 0 } = characters.find(({ label }) => label === character.name) ?? {};
    return { card: toCard(character), wins, losses };
  });
  const rankOf = ({ card }: Recap['cards'][number]): number => RARITIES.indexOf(card.rarity);
  return {
    draws: matches.length,
    ex: drawn.filter(({ rarity }) => rarity === 'EX').length,
    won: own?.wins ?? 0,
    lost: own?.losses ?? 0,
    bestStreak: Math.max(0, ...[...players, ...(own ? [own] : [])].map(({ bestStreak }) => bestStreak)),
    cards: cards.sort((a, b) => b.wins - a.wins || rankOf(a) - rankOf(b)).slice(0, RECAP_CARDS),
    players: players.flatMap(({ label, wins }) => (wins > 0 ? { name: label, wins } : [])).slice(0, RECAP_PLAYERS),
  };
}
