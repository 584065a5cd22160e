import * as v from 'valibot';
import { defineCommand, fieldsOf } from '../command.ts';
import { defineSlice } from '../slice.ts';

const optionsSchema = v.object({ autoDeselect: v.boolean(), suspense: v.boolean() });

export const optionsSlice = defineSlice({
  name: 'options',
  schema: optionsSchema,
  initial: { autoDeselect: true, suspense: false },
});

export const setOptions = defineCommand(
  'set-options',
  { options: v.partial(optionsSchema) },
  ({ options }, { draft }) => void Object.assign(optionsSlice.of(draft), options),
  { replaces: ({ options }, get) => fieldsOf(get(optionsSlice.atom), options) },
);
