import type { Getter, Setter } from 'jotai/vanilla';
import * as v from 'valibot';
import { deselectedNamesAtom, deselectedSlice } from '../pool/choices.ts';
import { catalogAtom, resolve } from '../roster/library.ts';
import { versionedSlice } from '../storage/slice.ts';
import { challengeSchema, challengeSlice } from '../stream/challenge.ts';
import { historyEntrySchema, historySlice, withEntry } from '../stream/history.ts';
import { ballotBoxAtom, voteSlice } from '../stream/vote.ts';
import { layTableAtom, tableAtom, tableSchema } from '../table/stage.ts';

/** Something that can be undone. Characters are named by id, so a change outlives a rename. */
const changeSchema = v.object({
  label: v.string(),
  table: v.optional(tableSchema),
  deselect: v.optional(v.array(v.string())),
  reselect: v.optional(v.array(v.string())),
  challenge: v.optional(v.nullable(challengeSchema)),
  /** Puts an entry into the history, or with null takes it out. */
  history: v.optional(v.object({ id: v.string(), entry: v.nullable(historyEntrySchema) })),
});
export type Change = v.InferOutput<typeof changeSchema>;

export const undoSlice = versionedSlice(
  'opbrUndo',
  v.object({ past: v.array(changeSchema), future: v.array(changeSchema) }),
  {
    past: [],
    future: [],
  },
);

function applySelection(get: Getter, set: Setter, { deselect = [], reselect = [] }: Change): Partial<Change> {
  const names = new Set(get(deselectedNamesAtom));
  const removed = resolve(get(catalogAtom), reselect).filter(({ name }) => names.delete(name));
  const added = resolve(get(catalogAtom), deselect).filter(({ name }) => !names.has(name) && names.add(name));
  if (removed.length + added.length === 0) return {};
  set(deselectedSlice.atom, [...names]);
  return { deselect: removed.map(({ id }) => id), reselect: added.map(({ id }) => id) };
}

/** Applies a change and returns the change that takes it back. */
export function applyChange(get: Getter, set: Setter, change: Change): Change {
  const inverse: Change = { label: change.label, ...applySelection(get, set, change) };
  if (change.table) {
    inverse.table = get(tableAtom);
    set(layTableAtom, change.table);
    set(voteSlice.atom, null);
    set(ballotBoxAtom, null);
  }
  if (change.challenge !== undefined) {
    inverse.challenge = get(challengeSlice.atom);
    set(challengeSlice.atom, change.challenge);
  }
  if (change.history) {
    const { id, entry } = change.history;
    inverse.history = { id, entry: get(historySlice.atom).find((known) => known.id === id) ?? null };
    set(historySlice.atom, (history) => withEntry(history, id, entry));
  }
  return inverse;
}
