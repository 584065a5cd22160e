import { atom, type Getter } from 'jotai/vanilla';
import type { CommandOf } from '../command.ts';
import { sending, type Action } from '../play/action.ts';
import { EVENING_MS } from '../play/bans.ts';
import { runGuard } from '../play/guards.ts';
import { cardsOf } from '../play/match.ts';
import { logSlice, matchesAfter } from '../play/matchLog.ts';
import { playersAtom } from '../play/players/players.ts';
import { RECAP_CARDS, RECAP_PLAYERS, type Recap } from '../play/recap.ts';
import { recapSlice, type setRecap } from '../play/recapSlice.ts';
import { statsOf } from '../play/stats.ts';
import { RARITIES, toCard } from '../roster/character.ts';
import { catalogAtom, resolve } from '../roster/library.ts';

/** The last twelve hours before `at`, on the wall clock. Its cards are those that won most, and then the rarest and latest. */
export function recapOf(get: Getter, at: number): Recap | null {
  const matches = matchesAfter(get(logSlice.atom), at - EVENING_MS);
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

export const RECAP_ACTIONS = {
  'show-recap': {
    topic: 'draw',
    reward: 'between',
    guard: (get) => get(runGuard),
    plan(get, _given, { at }) {
      const recap = recapOf(get, at);
      return recap ? { type: 'set-recap', recap } : { code: 'nothing-to-recap' };
    },
  },
  'hide-recap': {
    topic: 'draw',
    ...sending(
      { type: 'set-recap', recap: null },
      atom((get) => (get(recapSlice.atom).shown ? null : { code: 'recap-not-shown' })),
    ),
  },
} as const satisfies Record<string, Action<CommandOf<[typeof setRecap]>>>;
