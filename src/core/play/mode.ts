import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineSlice } from '../slice.ts';

/** Each has a folder in core/formats, and a tab. */
export const FORMAT_NAMES = ['solo', 'challenge', 'lobby'] as const;
export const formatNameSchema = v.picklist(FORMAT_NAMES);
export type FormatName = v.InferOutput<typeof formatNameSchema>;

export const forEachFormat = <T>(make: (name: FormatName) => T): Record<FormatName, T> =>
  Object.fromEntries(FORMAT_NAMES.map((name) => [name, make(name)])) as Record<FormatName, T>;

/** The tab that is open. It decides what the stage shows, so it is the same in every window. */
export const modeSlice = defineSlice({
  name: 'mode',
  schema: v.object({ current: formatNameSchema }),
  initial: { current: 'solo' },
  undo: 'along',
});

export const modeAtom = atom((get) => get(modeSlice.atom).current);
