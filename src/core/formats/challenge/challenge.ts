import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { LIMITS } from '../../limits.ts';
import { oncePer } from '../../oncePer.ts';
import { playedIn, type Match } from '../../play/match.ts';
import { logSlice, matchesOn, pagesSince, type Page } from '../../play/matchLog.ts';
import { modeAtom } from '../../play/mode.ts';
import { idSchema, type Character } from '../../roster/character.ts';
import { currentRosterAtom, rosterAtom, rostersAtom } from '../../roster/library.ts';
import { countSchema, timeSchema } from '../../schemas.ts';
import { defineSlice } from '../../slice.ts';

export const LOSS_RULES = ['return', 'eliminate', 'restart'] as const;
export type LossRule = (typeof LOSS_RULES)[number];

export const standingSchema = v.object({
  won: v.array(v.string()),
  out: v.array(v.string()),
  /** Losses by character id in this attempt. In a seeded run each sends the character to the back of the order. */
  losses: v.record(v.string(), v.number()),
  streak: countSchema,
  attempt: countSchema,
  livesLost: v.optional(countSchema),
  /** When the last outcome was marked. */
  judgedAt: timeSchema,
});
export type Standing = v.InferOutput<typeof standingSchema>;

export const FIRST_STANDING: Standing = { won: [], out: [], losses: {}, streak: 0, attempt: 1, judgedAt: 0 };

export const challengeSchema = v.object({
  id: v.string(),
  rosterId: v.string(),
  /** Those of the roster that it is over. Left out, it is over all. */
  members: v.optional(v.array(idSchema)),
  rule: v.picklist(LOSS_RULES),
  /** Each loss takes one. The last ends the challenge or, under `restart`, the attempt. */
  lives: v.optional(v.pipe(countSchema, v.minValue(1), v.maxValue(LIMITS.lives))),
  /** Empty for a run by chance. */
  seed: v.string(),
  /** The page of the match log on which its matches begin. */
  firstPage: countSchema,
  /** Where it stood before those matches. Only a challenge from release 1 starts anywhere but at the beginning. */
  start: standingSchema,
});
export type Challenge = v.InferOutput<typeof challengeSchema>;

export const challengeSlice = defineSlice({
  name: 'challenge',
  schema: v.object({ current: v.nullable(challengeSchema) }),
  initial: { current: null },
  undo: 'exact',
});

/** A challenge belongs to its roster, and ends when that is deleted. */
export const challengeAtom = atom((get): Challenge | null => {
  const { current } = get(challengeSlice.atom);
  return current && get(rostersAtom).some(({ id }) => id === current.rosterId) ? current : null;
});

/** Null while it is paused, which it is in another tab and while another roster is chosen. */
export const activeChallengeAtom = atom((get): Challenge | null => {
  const challenge = get(challengeAtom);
  return get(modeAtom) === 'challenge' && challenge?.rosterId === get(currentRosterAtom).id ? challenge : null;
});

/** The current roster, or the part of it that a challenge is over. */
export const inPlayAtom = atom((get): Character[] => {
  const members = get(activeChallengeAtom)?.members;
  if (!members) return get(rosterAtom);
  const ids = new Set(members);
  return get(rosterAtom).filter(({ id }) => ids.has(id));
});

function standingAfter(before: Standing, match: Match, { rule, lives }: Challenge): Standing {
  const standing = { ...before, streak: 0, judgedAt: match.judgedAt ?? before.judgedAt };
  const played = playedIn(match).filter((id) => !before.won.includes(id) && !before.out.includes(id));
  if (match.outcome === 'won') return { ...standing, streak: before.streak + 1, won: [...before.won, ...played] };
  if (lives) standing.livesLost = (before.livesLost ?? 0) + 1;
  if (rule === 'restart' && standing.livesLost === lives)
    return { ...FIRST_STANDING, attempt: before.attempt + 1, judgedAt: standing.judgedAt };
  if (rule === 'eliminate') return { ...standing, out: [...before.out, ...played] };
  const losses = Object.fromEntries(played.map((id) => [id, (before.losses[id] ?? 0) + 1]));
  return { ...standing, losses: { ...before.losses, ...losses } };
}

/** A page is added up once, so that a draw costs the same however long the challenge has been on. */
const standingAfterPage = oncePer((challenge: Challenge) =>
  oncePer((page: Page) =>
    oncePer((before: Standing) =>
      matchesOn(page)
        .filter(({ challengeId, outcome }) => challengeId === challenge.id && outcome)
        .reduce((standing, match) => standingAfter(standing, match, challenge), before),
    ),
  ),
);

/** Derived from the match log, so that it can never disagree with History. */
export const standingAtom = atom((get): Standing => {
  const challenge = get(challengeAtom);
  if (!challenge) return FIRST_STANDING;
  return pagesSince(get(logSlice.atom), challenge.firstPage).reduce(
    (standing, page) => standingAfterPage(challenge)(page)(standing),
    challenge.start,
  );
});

/** Null where there are no lives to count. */
export const livesLeftAtom = atom((get): number | null => {
  const lives = get(activeChallengeAtom)?.lives;
  return lives ? Math.max(0, lives - (get(standingAtom).livesLost ?? 0)) : null;
});

export type Finish = 'won' | 'out';

const NOBODY = new Map<string, Finish>();

/** The roster's characters that the challenge is done with. */
export const finishedAtom = atom((get): ReadonlyMap<string, Finish> => {
  if (!get(activeChallengeAtom)) return NOBODY;
  const members = new Set(get(inPlayAtom).map(({ id }) => id));
  const standing = get(standingAtom);
  const entries = (finish: Finish): [string, Finish][] =>
    standing[finish].filter((id) => members.has(id)).map((id) => [id, finish]);
  return new Map([...entries('won'), ...entries('out')]);
});
