// A challenge as viewers see it.
import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { LIMITS } from '../../limits.ts';
import { livesSchema } from '../../play/verdict.ts';
import { cardSchema, toCard } from '../../roster/character.ts';
import { countSchema, timeSchema } from '../../schemas.ts';
import { activeChallengeAtom, finishedAtom, inPlayAtom, livesLeftAtom, standingAtom } from './challenge.ts';

export const boardSchema = v.pipe(v.array(cardSchema), v.maxLength(LIMITS.boardSize));

const hasChallengeAtom = atom((get) => get(activeChallengeAtom) !== null);

export const boardAtom = atom((get) =>
  get(hasChallengeAtom) ? get(inPlayAtom).slice(0, LIMITS.boardSize).map(toCard) : null,
);

export const progressSchema = v.object({
  total: countSchema,
  won: countSchema,
  out: countSchema,
  streak: countSchema,
  attempt: countSchema,
  seed: v.pipe(v.string(), v.maxLength(LIMITS.seedLength)),
  /** One letter for each card of the board: `w` won, `x` out, `-` open. */
  marks: v.pipe(v.string(), v.maxLength(LIMITS.boardSize)),
  finishedAt: v.nullable(timeSchema),
  lives: v.optional(livesSchema),
});
export type Progress = v.InferOutput<typeof progressSchema>;

/** How a finished challenge has ended: with all won, with no life left, or with some out and none left to play. */
export const endingOf = ({ won, total, lives }: Progress): 'complete' | 'lost' | 'over' =>
  won === total ? 'complete' : lives?.left === 0 ? 'lost' : 'over';

const MARKS = { won: 'w', out: 'x', open: '-' };

export const progressAtom = atom((get): Progress | null => {
  const challenge = get(activeChallengeAtom);
  if (!challenge) return null;
  const finished = get(finishedAtom);
  const total = get(inPlayAtom).length;
  const won = [...finished.values()].filter((finish) => finish === 'won').length;
  const { streak, attempt, judgedAt } = get(standingAtom);
  const left = get(livesLeftAtom);
  return {
    total,
    won,
    out: finished.size - won,
    streak,
    attempt,
    seed: challenge.seed,
    marks: (get(boardAtom) ?? []).map(({ id }) => MARKS[finished.get(id) ?? 'open']).join(''),
    finishedAt: finished.size === total || left === 0 ? judgedAt : null,
    ...(left !== null && { lives: { left, total: challenge.lives ?? left } }),
  };
});
