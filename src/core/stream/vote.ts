import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { timeSchema } from '../show/show.ts';
import { versionedSlice } from '../storage/slice.ts';

const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

export const voteSchema = v.object({
  endsAt: timeSchema,
  durationMs: timeSchema,
  counts: v.tuple([countSchema, countSchema]),
});
export type Vote = v.InferOutput<typeof voteSchema>;

export const retimeVote = <T extends Vote>(vote: T | null, byMs: number): T | null =>
  vote && { ...vote, endsAt: vote.endsAt + byMs };

export const voteSlice = versionedSlice(
  'opbrVote',
  v.nullable(v.object({ ...voteSchema.entries, tieBreak: v.picklist([0, 1]) })),
  null,
  { retime: retimeVote },
);

/** Who has voted in which draw. Only the page that reads chat needs it, and only across a reload. */
export const votersSlice = versionedSlice(
  'opbrVoters',
  v.object({ drawId: v.nullable(v.string()), ids: v.array(v.string()) }),
  { drawId: null, ids: [] },
  { isShared: false },
);

/** Ballots wait here, by viewer id, and are counted in batches: chat can be far faster than the overlay needs. */
export const ballotBoxAtom = atom<{ countAt: number; ballots: Map<string, 0 | 1> } | null>(null);

/** Whether this page is the one that reads chat. */
export const isReadingChatAtom = atom(false);

/** A page that does not read chat gives the one that does this long to send its last count. */
const FOLLOWER_GRACE_MS = 3000;

export const voteDeadlineAtom = atom((get): number => {
  const vote = get(voteSlice.atom);
  if (!vote) return Infinity;
  return Math.min(
    get(ballotBoxAtom)?.countAt ?? Infinity,
    vote.endsAt + (get(isReadingChatAtom) ? 0 : FOLLOWER_GRACE_MS),
  );
});
