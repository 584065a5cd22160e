import { PLAIN_RULES, type Rules, type RulesInForce } from '../rules.ts';
import { TEAMS } from '../seats.ts';
import { newBudget, withShare } from './budget.ts';
import type { Order } from './greedy.ts';
import { prepare, type Fault, type SeatRequest } from './prepare.ts';
import type { OpenSeat } from './problem.ts';
import { search, type Found } from './search.ts';

const SEAT_RULES = ['allDifferent', 'differentColors', 'differentPeople', 'sharedTag'] as const;
const TEAM_RULES = ['everyClass', 'mostEx', 'sides'] as const;
const NO_RULES: Rules = { ...PLAIN_RULES, allDifferent: false };

const asListed: Order = (candidates) => candidates;

type Test = (seats: readonly OpenSeat[]) => boolean;

/** The seat that fails by itself, or else the first for which the seats before it leave too little. */
function seatAtFault(seats: readonly OpenSeat[], isImpossible: Test): number {
  const alone = seats.findIndex((seat) => isImpossible([seat]));
  if (alone >= 0) return alone;
  let last = seats.length - 1;
  while (last > 1 && isImpossible(seats.slice(0, last))) last--;
  return last;
}

/** Why no line-up can keep the rules. Null if one can, and in the rare case that the budget is too small to tell. */
export function findFault(requests: readonly SeatRequest[], given: RulesInForce): Fault | null {
  const prepared = prepare(requests, given);
  if ('rule' in prepared) return prepared;
  const { seats, rules } = prepared.problem;
  const budget = newBudget();

  let isSure = true;

  /** No one search may spend what the others need. */
  function tryWith(some: readonly OpenSeat[], tried: Rules): Found {
    const found = withShare(budget, 2, (share) => search({ seats: some, rules: tried }, asListed, share));
    isSure &&= found !== 'unknown';
    return found;
  }

  const found = tryWith(seats, rules);
  if (typeof found !== 'string') return null;
  // Fewer rules are quicker to disprove and plainer to name, so each is tried by itself before they are piled up.
  const names = [...SEAT_RULES, ...TEAM_RULES].filter((name) => rules[name] !== NO_RULES[name]);
  const trials = [
    [],
    ...names.map((name) => [...names.filter((other) => other === 'allDifferent'), name]),
    ...names.map((_, last) => names.slice(0, last + 1)).slice(1, -1),
  ];
  const testOf =
    (trial: typeof names): Test =>
    (some) =>
      tryWith(some, { ...NO_RULES, ...Object.fromEntries(trial.map((name) => [name, rules[name]])) }) === 'none';
  const trial = trials.find((own) => testOf(own)(seats)) ?? (isSure ? names : null);
  if (!trial) return null;
  const [rule, isImpossible] = [trial.at(-1) ?? 'pool', testOf(trial)] as const;
  if (rule === 'sides') return { rule: 'equal-rarities', team: 1 };
  if (rule !== 'everyClass' && rule !== 'mostEx')
    return { rule, seat: prepared.answeredBy.indexOf(seatAtFault(seats, isImpossible)) };
  return { rule, team: TEAMS.find((team) => isImpossible(seats.filter((seat) => seat.team === team))) ?? 1 };
}
