import { atom, type Getter } from 'jotai/vanilla';
import { cardIdsAtom, resultSlice } from '../draw/result.ts';
import { outcomeGuard } from '../play/challengeCommands.ts';
import { clearGuard, drawGuardFor, rerollGuardFor, revealGuard, voteGuard, type Guard } from '../play/guards.ts';
import { planDraw, planReroll, planVote, type PlanContext } from '../play/planDraw.ts';
import type { Refusal } from '../refusal.ts';
import { currentRosterAtom } from '../roster/library.ts';
import { HANDLERS, type Command } from './commands.ts';
import { nextStepAtoms, stepGuards, type Direction } from './undo.ts';

/** Something that a button, a hotkey, a remote call or chat can ask for by name alone. */
export interface Action {
  guard: Guard;
  /** Makes a command about the things that are there now. What it finds on the way may yet refuse it. */
  plan(get: Getter, context: PlanContext): Command | Refusal;
}

export const NO_GUARD: Guard = atom(null);

/** An action that is one fixed command. */
export const sending = (command: Command, guard = NO_GUARD): Action => ({ guard, plan: () => command });

/** The command that an action comes to now, or why it does not. */
export const planOf = (get: Getter, { guard, plan }: Action, context: PlanContext): Command | Refusal =>
  get(guard) ?? plan(get, context);

const drawing = (count: number): Action => ({
  guard: drawGuardFor(count),
  plan: (get, context) => planDraw(get, count, context),
});

const rerolling = (place?: number): Action => ({
  guard: rerollGuardFor(place),
  plan: (get, context) => planReroll(get, place, context),
});

const marking = (outcome: 'won' | 'lost'): Action => ({
  guard: outcomeGuard,
  plan: (get, { at, askedBy }) => ({
    type: 'mark-outcome',
    outcome,
    matchId: get(resultSlice.atom).matchId,
    cards: get(cardIdsAtom),
    at,
    askedBy,
  }),
});

const stepping = (direction: Direction): Action => ({
  guard: stepGuards[direction],
  plan(get, { askedBy }) {
    const { id = '', type = '' } = get(nextStepAtoms[direction]) ?? {};
    const isAllowed = askedBy.via !== 'chat' || HANDLERS.get(type)?.undo === 'play';
    return isAllowed ? { type: direction, stepId: id } : { code: 'step-not-play' };
  },
});

const onRoster = (type: 'reselect-all' | 'deselect-all'): Action => ({
  guard: NO_GUARD,
  plan: (get) => ({ type, rosterId: get(currentRosterAtom).id }),
});

export const ACTIONS = {
  randomize: drawing(1),
  'multi-randomize': drawing(2),
  reroll: rerolling(),
  'reroll-1': rerolling(0),
  'reroll-2': rerolling(1),
  reveal: sending({ type: 'reveal' }, revealGuard),
  won: marking('won'),
  lost: marking('lost'),
  undo: stepping('undo'),
  redo: stepping('redo'),
  clear: sending({ type: 'clear' }, clearGuard),
  'reselect-all': onRoster('reselect-all'),
  'deselect-all': onRoster('deselect-all'),
  'start-vote': { guard: voteGuard, plan: planVote },
  'clear-filters': sending({ type: 'clear-filters' }),
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

export const actionOf = (given: ActionName | Action): Action => (typeof given === 'string' ? ACTIONS[given] : given);
