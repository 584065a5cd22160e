import { dequal } from 'dequal/lite';
import { createAlarm } from '../alarm.ts';
import type { Clock } from '../ports.ts';
import { nextDue, type Due } from '../session/schedule.ts';
import type { Session, Transaction } from '../session/session.ts';
import { stateAtom, type State } from '../slice.ts';
import { hasCommand, type Ledger } from './ledger.ts';
import type { Pending } from './messages.ts';

/** A page has not seen the last ballots, so it closes a vote only if the host plainly will not. */
const VOTE_GRACE_MS = 3000;

/** The state that a page shows: what the host will come to. All times are on the host's clock. */
export interface Forecast {
  /** Does some work on the state as it stands at that time. */
  update<T>(atMs: number, work: (transaction: Transaction) => T): T;
  /** Starts again from what the host has confirmed. */
  rebase(ledger: Ledger, pending: readonly Pending[]): void;
  stop(): void;
}

const mapSlices = (state: State, change: (slice: object, name: string) => unknown): State =>
  Object.fromEntries(Object.entries(state).map(([name, slice]) => [name, change(slice as object, name)]));

/** The page's own copy of each slice that has been found equal to it. Comparing a large one takes longer than a frame. */
const twins = new WeakMap<object, unknown>();
const withTwins = (state: State): State => mapSlices(state, (slice) => twins.get(slice) ?? slice);

/** What was worked out again and came out the same keeps its identity, so that nothing is drawn or sounded again. */
const keepSame = (before: State, after: State): State =>
  mapSlices(after, (slice, name) => {
    if (slice === before[name] || !dequal(slice, before[name])) return slice;
    twins.set(slice, before[name]);
    return before[name];
  });

const dueOnPageAt = (due: Due | null): number =>
  due ? due.atMs + (due.command.type === 'close-vote' ? VOTE_GRACE_MS : 0) : Infinity;

/** Does what the host's schedule does, so that a run ends on time with no host too. */
function runSchedule({ get, run }: Transaction, untilMs: number): void {
  for (let due = nextDue(get); due && dueOnPageAt(due) <= untilMs; due = nextDue(get))
    if (run(due.id, due.command, due.atMs).refusal) return;
}

export function createForecast({ transact }: Session, clock: Clock): Forecast {
  const setAlarm = createAlarm(clock, () => transact(catchUp));

  function catchUp(transaction: Transaction): void {
    runSchedule(transaction, clock.now());
    const dueAt = dueOnPageAt(nextDue(transaction.get));
    setAlarm(dueAt > clock.now() ? dueAt : Infinity);
  }

  return {
    update: (atMs, work) =>
      transact((transaction) => {
        runSchedule(transaction, atMs);
        const result = work(transaction);
        catchUp(transaction);
        return result;
      }),
    rebase: (ledger, pending) =>
      transact((transaction) => {
        const before = transaction.get(stateAtom);
        transaction.load(withTwins(ledger.state));
        for (const { command, at } of pending) {
          if (hasCommand(ledger, command.id)) continue;
          runSchedule(transaction, at);
          transaction.run(command.id, command, at);
        }
        catchUp(transaction);
        transaction.load(keepSame(before, transaction.get(stateAtom)));
      }),
    stop: () => setAlarm(Infinity),
  };
}
