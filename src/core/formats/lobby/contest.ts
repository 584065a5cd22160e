import type { Atom, Getter } from 'jotai/vanilla';
import type { Context } from '../../command.ts';
import type { Clause } from '../../play/clause.ts';
import type { Guard } from '../../play/guards.ts';
import type { Match, Seated, Sides, Terms } from '../../play/match.ts';
import type { Player } from '../../play/players/player.ts';
import type { Refusal } from '../../refusal.ts';

export interface Series {
  sides: Sides;
  /** Those that have a winner. */
  matches: Match[];
  bestOf: number | null;
  /** The id of the side that has won it. */
  champion: string | null;
}

/** What a lobby's matches are played for. It says who plays next, and in which series a match counts. */
export interface Contest {
  isOn: Atom<boolean>;
  /** The players of the next match, the first team first, and its terms. */
  next: Atom<{ players: Seated[]; terms: Terms } | Refusal>;
  /** That of a match with these terms, or else of the next. */
  seriesOf(get: Getter, terms?: Terms): Series;
  /** Who has a place in it. They do not wait in the queue. */
  players: Atom<Player[]>;
  /** Why the queue does not decide who plays next. */
  rotationGuard?: Guard;
  /** What viewers are told of a match with these terms, or else of the next. */
  clausesOf(get: Getter, terms?: Terms): Clause[];
  /** A new match is being dealt. */
  begun?(context: Context, terms: Terms): void;
  /** Somebody has taken over a seat of the open match. */
  swapped?(context: Context, leftId: string, player: Seated): void;
  /** A match has got its outcome. `match` is its draft. */
  judged(context: Context, match: Match): void;
}
