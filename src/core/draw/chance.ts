import type { Randomness } from '../ports.ts';
import type { Character } from '../roster/character.ts';

const RANGE = 2 ** 32;

/** A uniform integer from 0 to count − 1. Values in the uneven top of the range are drawn again: no modulo bias. */
export function below(count: number, random: Randomness): number {
  const limit = RANGE - (RANGE % count);
  let value = random.uint32();
  while (value >= limit) value = random.uint32();
  return value % count;
}

export const weighAlike = (candidates: readonly Character[]): boolean =>
  candidates.every(({ weight }) => weight === candidates[0]?.weight);

/** A lottery among some characters. Weights count to two decimals, so a full roster has fewer than 2^32 tickets. */
export function lotteryOf(candidates: readonly Character[], random: Randomness): () => Character {
  if (weighAlike(candidates)) return () => candidates[below(candidates.length, random)] as Character;
  let total = 0;
  const ends = candidates.map(({ weight }) => (total += Math.round(weight * 100)));
  return () => {
    const ticket = below(total, random);
    let [low, high] = [0, ends.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ticket < (ends[middle] ?? total)) high = middle;
      else low = middle + 1;
    }
    return candidates[low] as Character;
  };
}

/** In the order in which a lottery gives them. Each is drawn only when it is asked for. */
export function* byLottery(candidates: readonly Character[], random: Randomness): Generator<Character> {
  let left = candidates;
  // One lottery serves many draws. It is made again without those it gave, before it gives little but repeats.
  while (left.length > 0) {
    const [draw, given] = [lotteryOf(left, random), new Set<Character>()];
    for (let draws = left.length / 2; draws > 0; draws--) {
      const own = draw();
      if (given.has(own)) continue;
      given.add(own);
      yield own;
    }
    left = left.filter((own) => !given.has(own));
  }
}

/** In an order of which each is equally likely. With a `count`, only so many of them. */
export function shuffled<T>(items: readonly T[], random: Randomness, count = items.length): T[] {
  const left = [...items];
  return Array.from({ length: Math.min(count, items.length) }, () => {
    const place = below(left.length, random);
    const drawn = left[place] as T;
    left.copyWithin(place, -1).pop();
    return drawn;
  });
}
