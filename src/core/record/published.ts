import { atom } from 'jotai/vanilla';
import { LIMITS } from '../limits.ts';
import { portsAtom } from '../ports.ts';
import { absolutePath, emblemPath, isArtId, toCard } from '../roster/character.ts';
import { rosterAtom } from '../roster/library.ts';
import { activeChallengeAtom, finishedAtom } from '../stream/challenge.ts';
import { voteSlice } from '../stream/vote.ts';
import { showAtom, shownAtom } from '../table/stage.ts';
import type { Results } from './parts.ts';
import type { OverlayRecord, Progress } from './record.ts';
import { styleSlice } from './style.ts';

const resultsAtom = atom((get): Results =>
  get(shownAtom).map(({ card }) => ({
    name: card.name,
    path: absolutePath(card.image && !isArtId(card.image) ? card.image : emblemPath(card), get(portsAtom).siteUrl),
    color: card.color,
    class: card.class,
  })),
);

const hasChallengeAtom = atom((get) => get(activeChallengeAtom) !== null);
const boardAtom = atom((get) =>
  get(hasChallengeAtom) ? get(rosterAtom).slice(0, LIMITS.boardSize).map(toCard) : null,
);

const MARKS = { won: 'w', out: 'x', open: '-' };

export const progressAtom = atom((get): Progress | null => {
  const challenge = get(activeChallengeAtom);
  if (!challenge) return null;
  const finished = get(finishedAtom);
  const total = get(rosterAtom).length;
  const won = [...finished.values()].filter((finish) => finish === 'won').length;
  const { streak, attempt, seed, judgedAt } = challenge;
  const marks = (get(boardAtom) ?? []).map(({ id }) => MARKS[finished.get(id) ?? 'open']).join('');
  return {
    total,
    won,
    out: finished.size - won,
    streak,
    attempt,
    seed,
    marks,
    finishedAt: finished.size === total ? judgedAt : null,
  };
});

/** The tie-break is decided in advance, and is nobody's business. */
const publicVoteAtom = atom((get) => {
  const vote = get(voteSlice.atom);
  return vote && { endsAt: vote.endsAt, durationMs: vote.durationMs, counts: vote.counts };
});

export type Published = Omit<OverlayRecord, 'gallery'>;

/** What the overlay should have. A part keeps its identity until it changes. */
export const publishedAtom = atom((get): Published => ({
  show: get(showAtom),
  results: get(resultsAtom),
  style: get(styleSlice.atom),
  progress: get(progressAtom),
  board: get(boardAtom),
  vote: get(publicVoteAtom),
}));
