import { dequal } from 'dequal/lite';
import { enablePatches, Immer } from 'immer';
import * as v from 'valibot';
import type { State } from './slice.ts';
import { isTree } from './tree.ts';

enablePatches();
// Freezing would walk a whole match log, and only commands can write anyway.
const immer = new Immer({ autoFreeze: false });

/** The first key of a path names a slice. */
export const patchSchema = v.object({
  op: v.picklist(['add', 'replace', 'remove']),
  path: v.array(v.union([v.string(), v.number()])),
  value: v.optional(v.unknown()),
});
export type Patch = v.InferOutput<typeof patchSchema>;

export interface Change {
  state: State;
  patches: Patch[];
  inverse: Patch[];
}

export function change(base: State, recipe: (draft: State) => void): Change {
  const [state, patches, inverse] = immer.produceWithPatches(base, (draft) => {
    recipe(draft);
  });
  return { state, patches, inverse };
}

/** Gives the patched state or, given a draft, patches it in place. */
export const applyPatches = (state: State, patches: readonly Patch[]): State => immer.applyPatches(state, patches);

const valueAt = (state: State, path: Patch['path']): unknown =>
  path.reduce<unknown>((parent, key) => (parent as Record<string, unknown> | null | undefined)?.[key], state);

/** Whether the state is still as a patch left it. */
export const stillHolds = (state: State, { path, value }: Patch): boolean =>
  Boolean(valueAt(state, path.slice(0, -1))) && dequal(valueAt(state, path), value);

/** The patches that lead from one value to another. What the two share is not looked into. */
export function patchesBetween(before: unknown, after: unknown, path: Patch['path'] = []): Patch[] {
  if (before === after) return [];
  if (!isTree(before) || !isTree(after) || Array.isArray(before) !== Array.isArray(after))
    return [{ op: 'replace', path, value: after }];
  const at = (key: string): Patch['path'] => [...path, Array.isArray(after) ? Number(key) : key];
  const gone = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
  return [
    ...gone.reverse().map((key): Patch => ({ op: 'remove', path: at(key) })),
    ...Object.entries(after).flatMap(([key, value]): Patch[] =>
      Object.hasOwn(before, key) ? patchesBetween(before[key], value, at(key)) : [{ op: 'add', path: at(key), value }],
    ),
  ];
}
