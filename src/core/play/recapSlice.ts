import * as v from 'valibot';
import { defineCommand } from '../command.ts';
import { defineSlice } from '../slice.ts';
import { recapSchema } from './recap.ts';
import { thisShow } from './run.ts';

/** The recap that is on stream. It stays until it is hidden, or the cards change. */
export const recapSlice = defineSlice({
  name: 'recap',
  schema: v.object({ shown: v.nullable(recapSchema) }),
  initial: { shown: null },
});

export const setRecap = defineCommand(
  'set-recap',
  { recap: v.nullable(recapSchema) },
  ({ recap }, { draft }) => {
    recapSlice.of(draft).shown = recap;
  },
  { replaces: thisShow },
);
