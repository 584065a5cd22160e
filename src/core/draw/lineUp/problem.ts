import { CLASSES, RARITIES, type Character, type Rarity } from '../../roster/character.ts';
import type { Rules } from '../rules.ts';
import { TEAMS, type Team } from '../seats.ts';

/** A seat as the rules see it: for each of its cards, who it could be. */
export interface OpenSeat {
  team: Team;
  options: readonly (readonly Character[])[];
}

/** The rules for single cards and the mirror are already worked into its seats. */
export interface Problem {
  seats: readonly OpenSeat[];
  rules: Rules;
}

/** Each seat's cards, or as many of them as have been dealt. */
export type LineUp = Character[][];

const overlap = (some: readonly string[], others: readonly string[]): boolean =>
  some.some((value) => others.includes(value));

export const arePartners = (a: Character, b: Character, rules: Rules): boolean =>
  a.id !== b.id &&
  !(rules.differentColors && a.color === b.color) &&
  !(rules.differentPeople && overlap(a.people, b.people)) &&
  !(rules.sharedTag && !overlap(a.tags, b.tags));

export const countOf = (cards: readonly Character[], rarity: Rarity): number =>
  cards.reduce((count, card) => count + Number(card.rarity === rarity), 0);

export const classesLacking = (cards: readonly Character[]): Character['class'][] =>
  CLASSES.filter((role) => !cards.some((card) => card.class === role));

/** A team's cards so far, and how many it has in the end. */
export interface Side {
  cards: Character[];
  size: number;
}

export function sidesOf({ seats }: Problem, lineUp: Readonly<LineUp>): Side[] {
  const sides = TEAMS.map((): Side => ({ cards: [], size: 0 }));
  seats.forEach(({ team, options }, seat) => {
    const side = sides[team] as Side;
    side.cards.push(...(lineUp[seat] ?? []));
    side.size += options.length;
  });
  return sides;
}

const areDifferent = (cards: readonly Character[]): boolean =>
  cards.every((card, place) => cards.findIndex(({ id }) => id === card.id) === place);

/** Whether a team keeps the rules, or still can with the cards that are to come. */
export const sideFits = ({ cards, size }: Side, { allDifferent, everyClass, mostEx }: Rules): boolean =>
  (mostEx === null || countOf(cards, 'EX') <= mostEx) &&
  !(everyClass && size > 0 && classesLacking(cards).length > size - cards.length) &&
  !(allDifferent && !areDifferent(cards));

/** The same for the rules that hold between the teams. */
export function sidesFit(sides: readonly Side[], rules: Rules): boolean {
  if (rules.sides === 'equal-rarities') {
    const needed = RARITIES.reduce(
      (sum, rarity) => sum + Math.max(...sides.map(({ cards }) => countOf(cards, rarity))),
      0,
    );
    if (sides.some(({ size }) => size < needed)) return false;
  }
  return !rules.allDifferent || areDifferent(sides.flatMap(({ cards }) => cards));
}

/** What these rules see of a character, apart from its people and tags. */
export const teamFactsOf = ({ color, class: role, rarity }: Character, rules: Rules): string =>
  (rules.differentColors ? color : '') +
  (rules.everyClass ? role : '') +
  (rules.sides === 'equal-rarities' || (rules.mostEx !== null && rarity === 'EX') ? rarity : '');
