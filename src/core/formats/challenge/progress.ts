// A challenge as viewers see it.
import { atom, type Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { hasChip, namedChip, namedChipSchema, type Chip } from '../../draw/filters.ts';
import { LIMITS } from '../../limits.ts';
import { logSlice, matchesSince } from '../../play/matchLog.ts';
import type { Recap } from '../../play/recap.ts';
import { recapOf } from '../../play/recapOf.ts';
import { livesSchema } from '../../play/verdict.ts';
import { cardSchema, nameSchema, toCard } from '../../roster/character.ts';
import { tagsAtom } from '../../roster/game/gameSlice.ts';
import { countSchema, timeSchema } from '../../schemas.ts';
import {
  activeChallengeAtom,
  challengeSlice,
  finishedAtom,
  goalAtom,
  inPlayAtom,
  isFinishedAtom,
  livesLeftAtom,
  reachAtom,
  standingAtom,
} from './challenge.ts';
import { goalSchema } from './goals.ts';

export const boardSchema = v.pipe(v.array(cardSchema), v.maxLength(LIMITS.boardSize));

const hasChallengeAtom = atom((get) => get(activeChallengeAtom) !== null);

export const boardAtom = atom((get) =>
  get(hasChallengeAtom) ? get(inPlayAtom).slice(0, LIMITS.boardSize).map(toCard) : null,
);

/** A goal with more has no room to name them, until so few are left. */
const NAMED_STEPS = 5;

export const progressSchema = v.object({
  goal: v.optional(goalSchema, { type: 'everyone' }),
  name: v.optional(nameSchema),
  /** How far it is, in what its goal counts: characters, wins, colors or rungs. */
  total: countSchema,
  won: countSchema,
  /** Its colors, classes, tags or rungs. */
  steps: v.optional(
    v.array(v.object({ ...namedChipSchema.entries, state: v.picklist(['done', 'next', 'later']) })),
    [],
  ),
  /** The longest streak of all its runs, and whether this one has set it. */
  record: v.optional(v.object({ streak: countSchema, isNew: v.boolean() })),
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

/** How a finished challenge has ended: with its goal reached, with no life left, or with some out and none left to play. */
export const endingOf = ({ won, total, lives }: Progress): 'complete' | 'lost' | 'over' =>
  won >= total ? 'complete' : lives?.left === 0 ? 'lost' : 'over';

/** All the matches of the challenge that is on, in a few figures. */
export function summaryOf(get: Getter): Recap | null {
  const { id, firstPage = 0 } = get(activeChallengeAtom) ?? {};
  const matches = id ? matchesSince(get(logSlice.atom), firstPage) : [];
  return recapOf(
    get,
    matches.filter(({ challengeId, outcome }) => challengeId === id && outcome),
  );
}

const MARKS = { won: 'w', out: 'x', open: '-' };

export const progressAtom = atom((get): Progress | null => {
  const challenge = get(activeChallengeAtom);
  if (!challenge) return null;
  const finished = get(finishedAtom);
  const [{ chips, ...goal }, { done, total, doneChips, needs }] = [get(goalAtom), get(reachAtom)];
  const [{ name, recordBefore }, record] = [challenge, get(challengeSlice.atom).record ?? 0];
  const open = chips.filter((chip) => !doneChips.includes(chip));
  const named = [chips, open].find(({ length }) => length <= NAMED_STEPS) ?? [];
  const isNext = (chip: Chip): boolean => get(inPlayAtom).some((own) => hasChip(own, chip) && needs(own));
  const { streak, attempt, judgedAt } = get(standingAtom);
  const left = get(livesLeftAtom);
  return {
    goal,
    ...(name && { name }),
    total,
    won: done,
    steps: named.map((chip) => ({
      ...namedChip(chip, get(tagsAtom)),
      state: doneChips.includes(chip) ? 'done' : isNext(chip) ? 'next' : 'later',
    })),
    ...(recordBefore !== undefined && { record: { streak: record, isNew: record > recordBefore } }),
    out: [...finished.values()].filter((finish) => finish === 'out').length,
    streak,
    attempt,
    seed: challenge.seed,
    marks: (get(boardAtom) ?? []).map(({ id }) => MARKS[finished.get(id) ?? 'open']).join(''),
    finishedAt: get(isFinishedAtom) ? judgedAt : null,
    ...(left !== null && { lives: { left, total: challenge.lives ?? left } }),
  };
});
