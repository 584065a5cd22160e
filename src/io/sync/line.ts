import type { Atom, PrimitiveAtom } from 'jotai/vanilla';
import type { Clock } from '../../core/ports.ts';
import type { Randomizer } from '../../core/randomizer.ts';
import type { Desk } from '../../core/record/parts.ts';
import { logPushFailure, type Connection } from '../transport/connection.ts';

/** What the jobs that ride on a control page's connection share. Each ends when `signal` is aborted. */
export interface Line {
  randomizer: Randomizer;
  connection: Connection;
  signal: AbortSignal;
  clock: Clock;
  /** The server's desk and gallery, kept up to date. */
  deskAtom: PrimitiveAtom<Desk>;
  galleryAtom: PrimitiveAtom<string[]>;
}

/** Reacts to a value now and whenever it changes, but never in the middle of a command. */
export function follow<T>(
  { randomizer: { store }, signal }: Pick<Line, 'randomizer' | 'signal'>,
  watched: Atom<T>,
  react: (value: T) => unknown,
): void {
  if (signal.aborted) return;
  let last = store.get(watched);
  const check = (): void => {
    const value = store.get(watched);
    if (signal.aborted || value === last) return;
    last = value;
    react(value);
  };
  signal.addEventListener(
    'abort',
    store.sub(watched, () => queueMicrotask(check)),
  );
  react(last);
}

/** Logs the failure of a job, unless its connection was lost: the next connection does the job again. */
export const reporterFor =
  ({ signal }: Line) =>
  (error: unknown): void =>
    signal.aborted ? undefined : logPushFailure(error);
