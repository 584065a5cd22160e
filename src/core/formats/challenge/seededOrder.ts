import type { Order } from '../../draw/lineUp/greedy.ts';
import { isOwnCharacter, type Character } from '../../roster/character.ts';
import { fold } from '../../roster/fold.ts';
import type { Standing } from './standing.ts';

/** FNV-1a with a final mix. Streamers race on this order across versions, so it must never change. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/**
 * The seed's order, which does not depend on how a roster happens to be sorted. Cards that
 * were `passed` in this match come last, the longest ago first, so that each reroll goes on through the order.
 */
export function seededOrder(seed: string, { attempt, losses }: Standing, passed: readonly string[]): Order {
  const placeOf = (character: Character): number => {
    const identity = isOwnCharacter(character) ? fold(character.name) : character.id;
    return (losses[character.id] ?? 0) * 2 ** 32 + hash(`${fold(seed)}\n${attempt}\n${identity}`);
  };
  return (candidates) =>
    [...candidates]
      .map((character) => ({ character, passedAt: passed.lastIndexOf(character.id), place: placeOf(character) }))
      .sort((a, b) => a.passedAt - b.passedAt || a.place - b.place)
      .map(({ character }) => character);
}
