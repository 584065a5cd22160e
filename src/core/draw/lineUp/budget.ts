/**
 * The work that is left for one answer, its explanation included. It is counted in looks at a candidate, so that a search
 * ends alike on every machine.
 */
export interface Budget {
  left: number;
}

const LOOKS = 600_000;

export const newBudget = (): Budget => ({ left: LOOKS });
