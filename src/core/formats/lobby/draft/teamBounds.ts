// Whether the teams' own rules can still be kept, whoever sits where. A set of the pool's cards is a number, with a bit for each.
import type { Rules } from '../../../draw/rules.ts';
import { CLASSES, RARITIES } from '../../../roster/character.ts';

export type CardSet = number;

export function sizeOf(set: CardSet): number {
  let size = 0;
  for (let left = set; left !== 0; left &= left - 1) size++;
  return size;
}

/** The pool's cards by their places in `RARITIES` and in `CLASSES`. */
export interface Sorted {
  byRarity: CardSet[];
  byClass: CardSet[];
}

export interface TeamSoFar {
  /** How many it has of each rarity. */
  counts: number[];
  /** A bit for each class that it has. */
  classes: number;
  /** How many cards it lacks, and those that any of them could be. */
  lacking: number;
  open: CardSet;
}

const EX = RARITIES.indexOf('EX');

function haveRarities(
  [a, b]: readonly [TeamSoFar, TeamSoFar],
  { byRarity }: Sorted,
  { mostEx, sides }: Rules,
): boolean {
  const reaches = { a: 0, b: 0, both: 0, least: 0 };
  for (const [rarity, set] of byRarity.entries()) {
    const [hasA = 0, hasB = 0, most] = [
      a.counts[rarity],
      b.counts[rarity],
      (rarity === EX ? mostEx : null) ?? Infinity,
    ];
    const [ofA, ofB] = [Math.min(most, hasA + sizeOf(a.open & set)), Math.min(most, hasB + sizeOf(b.open & set))];
    const ofBoth = Math.min(ofA + ofB, hasA + hasB + sizeOf((a.open | b.open) & set));
    const equal = sides === 'equal-rarities' ? Math.min(ofA, ofB, ofBoth >> 1) : undefined;
    if ((equal ?? ofA) < hasA || (equal ?? ofB) < hasB) return false;
    reaches.a += (equal ?? ofA) - hasA;
    reaches.b += (equal ?? ofB) - hasB;
    reaches.both += ofBoth - hasA - hasB;
    reaches.least += equal === undefined ? 0 : Math.max(0, hasB - hasA);
  }
  return (
    reaches.a >= a.lacking &&
    reaches.b >= b.lacking &&
    reaches.both >= a.lacking + b.lacking &&
    reaches.least <= a.lacking
  );
}

/** It may miss a dead end that only the seats make, but never invents one. A class that is lacking is tried in each rarity. */
export function teamsMayFinish(teams: readonly [TeamSoFar, TeamSoFar], sorted: Sorted, rules: Rules): boolean {
  if (!haveRarities(teams, sorted, rules)) return false;
  const lacksClass = ({ classes, lacking }: TeamSoFar): boolean =>
    classes + lacking > 0 && sizeOf(classes) < CLASSES.length;
  const [own, other] = lacksClass(teams[0]) ? teams : [teams[1], teams[0]];
  if (!rules.everyClass || !lacksClass(own)) return true;
  const role = CLASSES.findIndex((_, place) => !(own.classes & (1 << place)));
  return sorted.byRarity.some((set, rarity) => {
    const fitting = own.open & set & (sorted.byClass[role] ?? 0);
    if (fitting === 0 || own.lacking === 0) return false;
    // One that the other team has no use for is never the worse choice.
    const best = fitting & ~other.open || fitting;
    const card = best & -best;
    const counts = own.counts.map((count, place) => count + Number(place === rarity));
    const after = { counts, classes: own.classes | (1 << role), lacking: own.lacking - 1, open: own.open & ~card };
    return teamsMayFinish([after, { ...other, open: other.open & ~card }], sorted, rules);
  });
}
