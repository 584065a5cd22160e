import { outcomeFor, playerIn, type Match } from './match.ts';
import type { Player } from './players/player.ts';
import type { Players } from './players/players.ts';

export interface Career {
  player: Player;
  wins: number;
  losses: number;
  /** When their latest match was drawn, on the wall clock. One who has never played has none. */
  playedAt?: number;
}

/** Everyone who is remembered: those who have played last come first, and then the others by name. */
export function careersOf(players: Players, matches: readonly Match[]): Career[] {
  const careers = new Map(players.all().map((player): [string, Career] => [player.id, { player, wins: 0, losses: 0 }]));
  for (const match of matches)
    for (const seat of match.seats) {
      const [career, outcome] = [careers.get(playerIn(seat, players)?.id ?? ''), outcomeFor(match, seat)];
      if (!career) continue;
      career.playedAt = Math.max(career.playedAt ?? 0, match.at);
      if (outcome) career[outcome === 'won' ? 'wins' : 'losses']++;
    }
  const { compare } = new Intl.Collator();
  return [...careers.values()].sort(
    (a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0) || compare(a.player.name, b.player.name),
  );
}
