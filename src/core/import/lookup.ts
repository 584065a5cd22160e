import { bare } from '../roster/fold.ts';

/** Finds the value that a text is one of the words for. Each value's words have spaces between them. */
export function lookup<T extends string>(words: Record<T, string>, keyOf = bare): (text: string) => T | undefined {
  const entries = Object.entries<string>(words).flatMap(([value, list]) =>
    list.split(' ').map((word) => [keyOf(word), value as T] as const),
  );
  const values = new Map(entries);
  return (text) => values.get(keyOf(text));
}
