import { hasTraits, type Character, type CharacterClass, type Color } from '../roster/character.ts';
import { fold } from '../roster/fold.ts';
import type { Catalog } from '../roster/library.ts';
import { outcomeFor, playerIn, type Match } from './match.ts';
import type { Players } from './players/players.ts';

export interface WinsAndLosses<Label = string> {
  label: Label;
  wins: number;
  losses: number;
  /** The most wins in a row. */
  bestStreak: number;
}

interface Stats {
  characters: WinsAndLosses[];
  classes: WinsAndLosses<CharacterClass>[];
  colors: WinsAndLosses<Color>[];
  players: WinsAndLosses[];
  /** The streamer's own, in Solo and in challenges. */
  own: WinsAndLosses | undefined;
}

interface Played<Label> {
  /** What tells two of them apart. Left out, the label does. */
  key?: string;
  label: Label;
  isWin: boolean;
}

/** The most wins first, and among equals the fewest losses. */
function tally<Label extends string>(results: readonly Played<Label>[]): WinsAndLosses<Label>[] {
  const entries = new Map<string, { sum: WinsAndLosses<Label>; streak: number }>();
  for (const { label, key = fold(label), isWin } of results) {
    const entry = entries.get(key) ?? { sum: { label, wins: 0, losses: 0, bestStreak: 0 }, streak: 0 };
    entry.sum[isWin ? 'wins' : 'losses']++;
    entry.streak = isWin ? entry.streak + 1 : 0;
    entry.sum.bestStreak = Math.max(entry.sum.bestStreak, entry.streak);
    entries.set(key, entry);
  }
  return [...entries.values()].map(({ sum }) => sum).sort((a, b) => b.wins - a.wins || a.losses - b.losses);
}

/** From matches in the order of their play. Each card counts, and a deleted character or a crew has no class or color. */
export function statsOf(
  matches: readonly Match[],
  catalog: Catalog,
  players: Players,
  nameOf = ({ name }: Character): string => name,
): Stats {
  const seats = matches.flatMap((match) =>
    (match.outcome ? match.seats : []).map((seat) => ({
      player: playerIn(seat, players),
      cards: seat.cards.filter(({ id }) => (match.votedFor ?? id) === id),
      isWin: outcomeFor(match, seat) === 'won',
    })),
  );
  const cards = seats.flatMap(({ cards: own, isWin }) =>
    own.map(({ id, name }) => ({ name, character: catalog.get(id), isWin })),
  );
  const by = <Trait extends 'class' | 'color'>(trait: Trait): WinsAndLosses<Character[Trait]>[] =>
    tally(
      cards.flatMap(({ character, isWin }) =>
        character && hasTraits(character) ? { label: character[trait], isWin } : [],
      ),
    );
  return {
    characters: tally(
      cards.map(({ name, character, isWin }) => ({ label: character ? nameOf(character) : name, isWin })),
    ),
    classes: by('class'),
    colors: by('color'),
    players: tally(seats.flatMap(({ player, isWin }) => (player ? { key: player.id, label: player.name, isWin } : []))),
    own: tally(seats.flatMap(({ player, isWin }) => (player ? [] : { label: '', isWin })))[0],
  };
}
