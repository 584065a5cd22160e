import { atom, type Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand } from '../command.ts';
import type { Refusal } from '../refusal.ts';
import { defineSlice } from '../slice.ts';
import type { PlanContext } from './action.ts';
import { dealNameSchema, type DealName, type Terms } from './match.ts';
import { planRun, refusalOf, type DrawRequest } from './planRun.ts';

/** A way to give the seats of a request their cards. */
export interface Deal<Command extends { type: string } = { type: string }> {
  refusalOf(get: Getter, request: DrawRequest): Refusal | null;
  plan(get: Getter, request: DrawRequest, context: PlanContext): Command | Refusal;
}

export const CARDS = { refusalOf, plan: planRun } satisfies Deal;

/** How new matches are dealt, in every format that can. */
export const dealSlice = defineSlice({
  name: 'deal',
  schema: v.object({ name: dealNameSchema }),
  initial: { name: 'cards' },
  undo: 'exact',
});

export const dealNameAtom = atom((get) => get(dealSlice.atom).name);

export const setDeal = defineCommand(
  'set-deal',
  { name: dealNameSchema },
  ({ name }, { draft }) => void (dealSlice.of(draft).name = name),
  { replaces: (_command, get) => get(dealNameAtom) },
);

export const dealtAs = (deal: DealName | undefined): Pick<Terms, 'deal'> => (deal && deal !== 'cards' ? { deal } : {});

/** Deals a request as its terms say, where that is one of a format's ways, and otherwise as cards. */
export interface Dealer<Command> {
  /** The terms of a new match. */
  termsOf(get: Getter): Pick<Terms, 'deal'>;
  refusalOf(get: Getter, request: DrawRequest | Refusal): Refusal | null;
  plan(get: Getter, request: DrawRequest | Refusal, context: PlanContext): Command | Refusal;
}

export function dealerOf<Command extends { type: string }>(
  deals: Partial<Record<DealName, Deal<Command>>> & { cards: Deal<Command> },
): Dealer<Command> {
  const dealOf = ({ terms }: DrawRequest): Deal<Command> => deals[terms.deal ?? 'cards'] ?? deals.cards;
  return {
    termsOf: (get) => dealtAs(get(dealNameAtom) in deals ? get(dealNameAtom) : 'cards'),
    refusalOf: (get, request) => ('code' in request ? request : dealOf(request).refusalOf(get, request)),
    plan: (get, request, context) => ('code' in request ? request : dealOf(request).plan(get, request, context)),
  };
}
