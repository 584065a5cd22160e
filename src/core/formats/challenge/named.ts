// Challenges that start by name: those that come with the program, and the user's own.
import * as v from 'valibot';
import { nameSchema } from '../../roster/character.ts';
import { defineSlice } from '../../slice.ts';
import { challengeSchema } from './challenge.ts';
import { goalSchema } from './goals.ts';

/** All about a challenge but the characters that it is over. */
export const planSchema = v.object({
  goal: v.optional(goalSchema),
  ...v.pick(challengeSchema, ['rule', 'lives', 'seed']).entries,
});
export type ChallengePlan = v.InferOutput<typeof planSchema>;

const PLAIN = { rule: 'return', seed: '' } as const;
const inARow = (wins: number): ChallengePlan => ({ ...PLAIN, goal: { type: 'inARow', wins }, rule: 'restart' });

/** Remote calls and chat name them by these keys. */
export const SHIPPED_CHALLENGES = {
  everyone: PLAIN,
  'until-i-lose': { ...PLAIN, goal: { type: 'endless' }, rule: 'eliminate', lives: 1 },
  '3-in-a-row': inARow(3),
  '5-in-a-row': inARow(5),
  '10-in-a-row': inARow(10),
  'each-color': { ...PLAIN, goal: { type: 'eachColor' } },
  'each-class': { ...PLAIN, goal: { type: 'eachClass' } },
  'each-tag': { ...PLAIN, goal: { type: 'eachTag' } },
  ladder: { ...PLAIN, goal: { type: 'ladder' } },
} satisfies Record<string, ChallengePlan>;
export type ShippedChallenge = keyof typeof SHIPPED_CHALLENGES;

export const ownChallengesSlice = defineSlice({
  name: 'ownChallenges',
  schema: v.object({ saved: v.array(v.object({ name: nameSchema, plan: planSchema })) }),
  initial: { saved: [] },
  undo: 'exact',
});
