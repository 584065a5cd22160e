// From which pool each player is drawn, and what to say when that is too small.
import { atom, type Getter } from 'jotai/vanilla';
import type { Fault } from '../../draw/lineUp/prepare.ts';
import { LOBBY_CARDS, teamSizesOf } from '../../draw/seats.ts';
import { oncePer } from '../../oncePer.ts';
import type { Seated } from '../../play/match.ts';
import { playersAtom } from '../../play/players/player.ts';
import { createPool, drawableFrom, isShortage, ruleUnmet } from '../../play/pool.ts';
import type { Refusal } from '../../refusal.ts';
import { CLASSES, type Character } from '../../roster/character.ts';
import { rostersAtom, type Roster } from '../../roster/library.ts';
import { playedAtom } from './series.ts';

export const LOBBY_POOL = createPool({ bars: playedAtom });

/** Null for a player who is drawn from the shared pool, and undefined for one whose box has been deleted. */
export function boxOf(get: Getter, playerId: string): Roster | null | undefined {
  const rosterId = get(playersAtom).get(playerId)?.rosterId;
  return rosterId ? get(rostersAtom).find(({ id }) => id === rosterId) : null;
}

const drawableAtomOf = oncePer((box: Roster) => atom((get) => drawableFrom(get, LOBBY_POOL, box)));

export const drawableIn = (get: Getter, box: Roster | null): Character[] =>
  get(box ? drawableAtomOf(box) : LOBBY_POOL.drawable);

export function explainFault(get: Getter, fault: Fault, players: readonly Seated[], cardsEach: number): Refusal {
  const { id = '', name = '' } = players[fault.seat ?? -1] ?? {};
  const sizes = teamSizesOf(players);
  if ((fault.rule === 'mirrored' || fault.rule === 'equal-rarities') && sizes[0] !== sizes[1])
    return { code: 'teams-uneven', values: { rule: fault.rule, name }, remedy: 'edit-rules' };
  if (fault.rule === 'everyClass' && Math.min(...sizes) * cardsEach < CLASSES.length)
    return { code: 'team-lacks-cards', values: { team: sizes.indexOf(Math.min(...sizes)) }, remedy: 'edit-rules' };
  const [refusal, box] = [ruleUnmet(get, LOBBY_POOL, fault, LOBBY_CARDS, name), boxOf(get, id)];
  const inBox = box && { from: 'box', box: box.name, count: drawableIn(get, box).length };
  const values = { ...refusal.values, ...inBox };
  if (isShortage(fault) && get(playedAtom).size > 0) return { ...refusal, values, remedy: 'new-series' };
  // The shared pool's ways out do nothing for a box that has all it can give.
  const isWhole = box && drawableIn(get, box).length === box.members.length;
  return { ...refusal, values, ...(isWhole && { remedy: 'edit-rules' }) };
}
