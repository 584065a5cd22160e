import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { bareSlice, versionedSlice } from '../storage/slice.ts';

/** Names, not ids. A name that no roster has is kept and never counted. */
export const deselectedSlice = bareSlice('opbrDeselectedCharacters', v.array(v.string()), [], {
  readFailure: 'Error parsing deselected characters:',
});
export const deselectedNamesAtom = atom((get): ReadonlySet<string> => new Set(get(deselectedSlice.atom)));

export const autoDeselectSlice = bareSlice('opbrAutoDeselect', v.boolean(), true, { readFailure: null });

const optionsSchema = v.object({ rosterId: v.string(), suspense: v.boolean(), onePerPerson: v.boolean() });
type Options = v.InferOutput<typeof optionsSchema>;

export const optionsSlice = versionedSlice('opbrOptions', optionsSchema, {
  rosterId: 'featured',
  suspense: false,
  onePerPerson: false,
});

export const setOptionsAtom = atom(null, (_get, set, change: Partial<Options>): void => {
  set(optionsSlice.atom, (options) => ({ ...options, ...change }));
});
