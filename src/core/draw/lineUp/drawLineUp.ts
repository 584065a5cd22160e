import type { Randomness } from '../../ports.ts';
import { byLottery, shuffled } from '../chance.ts';
import type { RulesInForce } from '../rules.ts';
import { newBudget, withShare } from './budget.ts';
import type { Order } from './greedy.ts';
import { prepare, type SeatRequest } from './prepare.ts';
import type { LineUp, Problem } from './problem.ts';
import { sample } from './sample.ts';
import { search } from './search.ts';

/** A search that has lost its way does better to start again, so each attempt gets only a share of the work. */
const ATTEMPTS = 3;

/** Stands in where dealing again would take too long. Seats take their turns by lot, so that none is favoured. */
function searchByLot({ seats, rules }: Problem, random: Randomness): LineUp | null {
  const budget = newBudget();
  const order: Order = (own) => byLottery(own, random);
  for (let attemptsLeft = ATTEMPTS; attemptsLeft > 0 && budget.left > 0; attemptsLeft--) {
    const turns = shuffled([...seats.entries()], random);
    const problem = { seats: turns.map(([, seat]) => seat), rules };
    const found = withShare(budget, attemptsLeft, (share) => search(problem, order, share));
    if (found === 'none') break;
    if (found !== 'unknown') return seats.map((_, seat) => found[turns.findIndex(([own]) => own === seat)] ?? []);
  }
  return null;
}

/** Each seat's character ids, by chance or else as the first that fit in a given `order`. Null if none were found. */
export function drawLineUp(
  requests: readonly SeatRequest[],
  rules: RulesInForce,
  random: Randomness,
  order?: Order,
): string[][] | null {
  const prepared = prepare(requests, rules);
  if ('rule' in prepared) return null;
  const { problem, answeredBy } = prepared;
  const lineUp = order
    ? search(problem, order, newBudget())
    : (sample(problem, random) ?? searchByLot(problem, random));
  return Array.isArray(lineUp) ? answeredBy.map((seat) => lineUp[seat]?.map(({ id }) => id) ?? []) : null;
}
