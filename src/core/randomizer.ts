import { createStore, type WritableAtom } from 'jotai/vanilla';
import { InputError } from './limits.ts';
import { suppliedPortsAtom, type Ports } from './ports.ts';
import { publishedAtom, type Published } from './record/published.ts';
import { createPersistence, stampsSlice, storageTroubleAtom, type Store } from './storage/persistence.ts';
import type { Slice } from './storage/slice.ts';
import { SLICES } from './storage/slices.ts';
import { ensureLinkAtom } from './stream/link.ts';
import { catchUpAtom, followClockAtom, nextDeadlineAtom } from './table/schedule.ts';

export interface Observer {
  /** The parts of the overlay's record that this page changed. Called before anything is stored or drawn. */
  publish?(patch: Partial<Published>): void;
  /** The stored slices that this page changed. */
  saved?(slices: readonly Slice<unknown>[]): void;
}

export interface Randomizer {
  /** For reading, and for state that is not stored. Stored state is written through `send`. */
  store: Store;
  /** Runs a command on the latest state, publishes and stores the outcome. A command that throws changes nothing. */
  send: <Args extends unknown[], Result>(command: WritableAtom<unknown, Args, Result>, ...args: Args) => Result;
  /** As `send`, but takes the command back and throws unless its outcome could be stored. */
  sendDurably: Randomizer['send'];
  /** Takes in changes made elsewhere: by another tab through storage, or by `write` on behalf of a dock. */
  follow(write?: () => void): void;
  /** The latest stamp of any change. */
  revision(): number;
  observe(observer: Observer): () => void;
  stop(): void;
}

export function createRandomizer(ports: Ports): Randomizer {
  const store = createStore();
  store.set(suppliedPortsAtom, ports);
  const persistence = createPersistence(store, ports);
  const observers = new Set<Observer>();
  let published = store.get(publishedAtom);
  let timer = { atMs: Infinity, cancel: (): void => undefined };

  function takeChangedParts(): Partial<Published> {
    const previous: Record<string, unknown> = published;
    published = store.get(publishedAtom);
    return Object.fromEntries(Object.entries(published).filter(([name, part]) => part !== previous[name]));
  }

  function publish(patch: Partial<Published>): void {
    if (Object.keys(patch).length > 0) for (const observer of observers) observer.publish?.(patch);
  }

  function arm(): void {
    const atMs = store.get(nextDeadlineAtom);
    if (atMs === timer.atMs) return;
    timer.cancel();
    timer = { atMs, cancel: atMs === Infinity ? () => undefined : ports.clock.at(atMs, onDeadline) };
  }

  function onDeadline(): void {
    timer.atMs = Infinity;
    follow();
  }

  /** Stamps, publishes and stores what this page did at the given time. */
  function finish(atMs: number): void {
    store.set(followClockAtom);
    const changed = persistence.changed();
    const stamps = store.get(stampsSlice.atom);
    const fresh = changed.map(({ key }) => [key, Math.max((stamps[key] ?? 0) + 1, atMs)] as const);
    if (changed.length > 0) store.set(stampsSlice.atom, { ...stamps, ...Object.fromEntries(fresh) });
    publish(takeChangedParts());
    persistence.save();
    if (changed.length > 0) for (const observer of observers) observer.saved?.(changed);
    arm();
  }

  function follow(write?: () => void): void {
    persistence.load();
    write?.();
    persistence.save();
    store.set(followClockAtom);
    // Whoever made a change has published it. Only `results` goes on with the clock, on whichever page is awake.
    const { results } = takeChangedParts();
    const dueAt = store.set(catchUpAtom);
    if (results) publish({ results });
    // What fell due is stamped with its own time, so a page that wakes late never overrules newer work.
    if (dueAt === null) arm();
    else finish(dueAt);
  }

  function run<Result>(command: () => Result, mustBeStored: boolean): Result {
    follow();
    const before = SLICES.map(({ atom }) => store.get(atom));
    try {
      const result = command();
      finish(ports.clock.now());
      if (!mustBeStored || !['cannot-save', 'newer-format'].includes(store.get(storageTroubleAtom) ?? ''))
        return result;
      throw new InputError('This could not be saved in the browser’s storage, so nothing was changed.');
    } catch (error) {
      SLICES.forEach(({ atom }, index) => store.set(atom, before[index]));
      finish(ports.clock.now());
      throw error;
    }
  }

  run(() => store.set(ensureLinkAtom), false);

  return {
    store,
    send: (command, ...args) => run(() => store.set(command, ...args), false),
    sendDurably: (command, ...args) => run(() => store.set(command, ...args), true),
    follow,
    revision: () => {
      const stamps = store.get(stampsSlice.atom);
      return Math.max(...SLICES.map(({ key, isShared }) => (isShared ? (stamps[key] ?? 0) : 0)));
    },
    observe(observer) {
      observers.add(observer);
      return () => observers.delete(observer);
    },
    stop: () => timer.cancel(),
  };
}
