import { CLASSES, RARITIES, type Character } from '../../roster/character.ts';
import type { Budget } from './budget.ts';
import { arePartners, classesLacking, sideFits, sidesFit, sidesOf, type LineUp, type Problem } from './problem.ts';

/** The order in which a card's candidates are tried. */
export type Order = (candidates: readonly Character[]) => Iterable<Character>;

/** The seats' places in the problem, the one with the least choice first. */
export function turnsOf({ seats }: Problem): number[] {
  const choices = seats.map(({ options }) => options.reduce((count, { length }) => count * length, 1));
  return [...seats.keys()].sort((a, b) => (choices[a] ?? 0) - (choices[b] ?? 0));
}

export function fitsSoFar(problem: Problem, lineUp: LineUp): boolean {
  const sides = sidesOf(problem, lineUp);
  return sides.every((side) => sideFits(side, problem.rules)) && sidesFit(sides, problem.rules);
}

/**
 * Takes the first candidate that fits each time, and never goes back. With room to spare that is all it takes. With
 * `needsFirst` a team takes the classes that it lacks before anything else, so that no other rule has closed the way to them.
 */
export function dealGreedily(problem: Problem, order: Order, budget: Budget, needsFirst = false): LineUp | null {
  const { seats, rules } = problem;
  const lineUp: LineUp = seats.map(() => []);
  const used = new Set<string>();

  function firstFitting(hand: Character[], options: readonly Character[]): Character | undefined {
    // The teams' rules see only class and rarity.
    const fits: boolean[] = [];
    for (const own of order(options)) {
      budget.left -= 3;
      if (used.has(own.id)) continue;
      if (hand[0] && !arePartners(hand[0], own, rules)) continue;
      const kind = CLASSES.indexOf(own.class) * RARITIES.length + RARITIES.indexOf(own.rarity);
      fits[kind] ??= fitsSoFar(
        problem,
        lineUp.map((other) => (other === hand ? [...hand, own] : other)),
      );
      if (fits[kind]) return own;
    }
    return undefined;
  }

  for (const seat of turnsOf(problem)) {
    const hand = lineUp[seat] ?? [];
    for (const options of seats[seat]?.options ?? []) {
      const cards = needsFirst ? sidesOf(problem, lineUp)[seats[seat]?.team ?? 0]?.cards : undefined;
      const lacking = cards ? classesLacking(cards) : [];
      const needed = lacking.length > 0 ? options.filter((own) => lacking.includes(own.class)) : [];
      budget.left -= lacking.length > 0 ? options.length : 0;
      const first = firstFitting(hand, needed) ?? firstFitting(hand, options);
      if (!first) return null;
      hand.push(first);
      if (rules.allDifferent) used.add(first.id);
    }
  }
  return lineUp;
}
