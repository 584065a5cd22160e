// A journal in the database, which takes no text of more than 5,000,000 characters.
import * as v from 'valibot';
import { pack, unpack } from '../../../core/pack.ts';

/** About how much of a snapshot one key holds, and so the most that damage to one costs. */
const CHUNK_CHARS = 200_000;

/** Keys that sort as their revisions do, and that Firebase does not take for an array's. */
export const lineKey = (revision: number): string => `r${String(revision).padStart(12, '0')}`;

/** The head has a key to itself, so that any version can tell which one has written it. */
export function snapshotKeys(snapshot: string, revision: number): Record<string, string> {
  const [head = '', ...lines] = snapshot.split('\n');
  const chunks = [''];
  for (const line of lines) chunks.push((chunks.at(-1) ?? '').length > CHUNK_CHARS ? line : `${chunks.pop()}\n${line}`);
  const keyed = chunks.map((chunk, place) => [`${lineKey(revision)}-${String(place).padStart(5, '0')}`, pack(chunk)]);
  return Object.fromEntries([[lineKey(revision), pack(head)], ...keyed]) as Record<string, string>;
}

/** A text that cannot be unpacked stays as it is, for the journal to find damaged. */
function textOf(packed: unknown): string {
  try {
    return unpack(String(packed));
  } catch {
    return String(packed);
  }
}

export function linesIn(stored: unknown): string[] {
  const lines = v.parse(v.nullable(v.record(v.string(), v.unknown()), {}), stored);
  return Object.keys(lines)
    .sort()
    .map((key) => textOf(lines[key]));
}
