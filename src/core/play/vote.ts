import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand, type Context } from '../command.ts';
import { cardIdsAtom, resultSlice, seatSolo } from '../draw/result.ts';
import { giveBack } from '../draw/selection.ts';
import { refuse } from '../refusal.ts';
import { countSchema, timeSchema } from '../schemas.ts';
import { defineSlice } from '../slice.ts';
import { draftMatch, logSlice } from './matchLog.ts';

/** The place of a card on screen. */
const choiceSchema = v.picklist([0, 1]);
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

export const voteSlice = defineSlice({
  name: 'vote',
  schema: v.object({ open: v.nullable(voteSchema) }),
  initial: { open: null },
});

export const voteAtom = atom((get) => get(voteSlice.atom).open);

/** The voters and the tie-break are nobody's business. */
export const tallyAtom = atom((get) => {
  const vote = get(voteAtom);
  return vote && { endsAt: vote.endsAt, durationMs: vote.durationMs, counts: vote.counts };
});

/** A vote is called off when its two cards are no longer the result, as after Undo or Clear. */
export function dropStaleVote({ get, draft }: Context): void {
  const vote = get(voteAtom);
  const isCurrent = vote?.matchId === get(resultSlice.atom).matchId && get(cardIdsAtom).length === vote.counts.length;
  if (!isCurrent) voteSlice.of(draft).open = null;
}

export const VOTE_COMMANDS = [
  // A viewer's first ballot is the one that counts.
  defineCommand('cast-ballots', { ballots: v.array(v.tuple([v.string(), choiceSchema])) }, ({ ballots }, context) => {
    const vote = voteSlice.of(context.draft).open ?? refuse('no-vote');
    const voters = new Set(context.get(voteAtom)?.voters);
    for (const [viewerId, choice] of ballots) {
      if (voters.has(viewerId)) continue;
      voters.add(viewerId);
      vote.voters.push(viewerId);
      vote.counts[choice]++;
    }
  }),

  // The winner stays, and the other card returns to the pool.
  defineCommand(
    'close-vote',
    {},
    (_command, { get, draft }) => {
      const { counts, tieBreak, matchId } = get(voteAtom) ?? refuse('no-vote');
      const others = [...get(cardIdsAtom)];
      const isCoinToss = counts[0] === counts[1];
      const cards = others.splice(isCoinToss ? tieBreak : Number(counts[1] > counts[0]), 1);
      voteSlice.of(draft).open = null;
      seatSolo(draft, { cards, pins: [] });
      giveBack(draft, others, matchId);
      Object.assign(draftMatch(logSlice.of(draft), matchId) ?? {}, {
        votedFor: cards[0],
        ...(isCoinToss && { isCoinToss }),
      });
    },
    { undo: 'play' },
  ),
] as const;
