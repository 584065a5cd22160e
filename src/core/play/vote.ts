import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { countSchema, timeSchema } from '../schemas.ts';
import { defineSlice } from '../slice.ts';

/** The place of a card on screen. */
export const choiceSchema = v.picklist([0, 1]);
export type Choice = v.InferOutput<typeof choiceSchema>;

/** Chance settles a tie, and does so in advance, as a command may not throw dice. */
export const ballotPaperSchema = v.object({ durationMs: timeSchema, tieBreak: choiceSchema });

const voteSchema = v.object({
  ...ballotPaperSchema.entries,
  matchId: v.nullable(v.string()),
  endsAt: timeSchema,
  counts: v.tuple([countSchema, countSchema]),
  /** The ids of the viewers who have voted. */
  voters: v.array(v.string()),
});

/** Ballots are the viewers', and no business of Undo's. Those of the `last` vote are kept in case its cards come back. */
export const voteSlice = defineSlice({
  name: 'vote',
  schema: v.object({ open: v.nullable(voteSchema), last: v.optional(v.nullable(voteSchema), null) }),
  initial: { open: null, last: null },
});

export const voteAtom = atom((get) => get(voteSlice.atom).open);

/** A vote as viewers see it. The voters and the tie-break are nobody's business. */
export const tallySchema = v.pick(voteSchema, ['endsAt', 'durationMs', 'counts']);
export type Tally = v.InferOutput<typeof tallySchema>;

export const tallyAtom = atom((get): Tally | null => {
  const vote = get(voteAtom);
  return vote && { endsAt: vote.endsAt, durationMs: vote.durationMs, counts: vote.counts };
});
