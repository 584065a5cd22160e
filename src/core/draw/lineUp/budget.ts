/**
 * The work that is left for one answer, its explanation included. It is counted in looks at a candidate, so that a search
 * ends alike on every machine.
 */
export interface Budget {
  left: number;
}

const LOOKS = 600_000;

export const newBudget = (): Budget => ({ left: LOOKS });

/** Does some work with one of so many equal `parts` of what is left. Only what it has used is gone afterwards. */
export function withShare<T>(budget: Budget, parts: number, work: (share: Budget) => T): T {
  const share = { left: budget.left / parts };
  budget.left -= share.left;
  const outcome = work(share);
  budget.left += share.left;
  return outcome;
}
