import { atom, type Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand } from '../../command.ts';
import { LIMITS } from '../../limits.ts';
import { refusalSchema, refuse } from '../../refusal.ts';
import { nameSchema } from '../../roster/character.ts';
import { fold } from '../../roster/fold.ts';
import { defineSlice } from '../../slice.ts';
import { callSchema } from '../remoteActions.ts';

const rewardSchema = v.object({ title: nameSchema, call: callSchema });
export type Reward = v.InferOutput<typeof rewardSchema>;

const redemptionSchema = v.object({
  ...rewardSchema.entries,
  viewerName: v.string(),
  /** The streamer wants it now, match or no match. */
  isUrgent: v.optional(v.boolean()),
  /** Why it failed when it was tried. It then waits for the streamer. */
  failure: v.optional(refusalSchema),
});
export type Redemption = v.InferOutput<typeof redemptionSchema> & { id: string };

/** Channel-point rewards: what each does, and those that are paid for and not yet done. */
export const rewardsSlice = defineSlice({
  name: 'rewards',
  schema: v.object({
    mapped: v.array(rewardSchema),
    /** In the order of their arrival. */
    waiting: v.array(v.object({ ...redemptionSchema.entries, id: v.string() })),
  }),
  initial: { mapped: [], waiting: [] },
});

export const redemptionsAtom = atom((get): Redemption[] => get(rewardsSlice.atom).waiting);

const isTitled = (title: string) => (reward: Reward) => fold(reward.title) === fold(title);

export const rewardNamed = (get: Getter, title: string): Reward | undefined =>
  get(rewardsSlice.atom).mapped.find(isTitled(title));

export const REWARD_COMMANDS = [
  // With no call, the reward is forgotten.
  defineCommand(
    'map-reward',
    { title: v.string(), call: v.nullable(callSchema) },
    ({ call, title }, { draft }) => {
      const { mapped } = rewardsSlice.of(draft);
      if (!title.trim()) refuse('name-missing');
      if (title.length > LIMITS.nameLength) refuse('name-too-long', { most: LIMITS.nameLength, length: title.length });
      const place = mapped.findIndex(isTitled(title));
      mapped.splice(place < 0 ? mapped.length : place, 1, ...(call ? [{ title: title.trim(), call }] : []));
      if (mapped.length > LIMITS.rewards) refuse('rewards-too-many', { most: LIMITS.rewards });
    },
    { replaces: ({ title }, get) => rewardNamed(get, title) },
  ),

  defineCommand('queue-reward', { redemption: redemptionSchema }, ({ redemption }, { draft, id }) => {
    if (rewardsSlice.of(draft).waiting.push({ ...redemption, id }) > LIMITS.queueSize)
      refuse('queue-full', { most: LIMITS.queueSize });
  }),

  // With no failure, it is to be done now.
  defineCommand(
    'mark-reward',
    { redemptionId: v.string(), failure: v.nullable(refusalSchema) },
    ({ redemptionId, failure }, { draft }) => {
      const redemption = rewardsSlice.of(draft).waiting.find(({ id }) => id === redemptionId);
      if (!redemption) return;
      redemption.isUrgent = !failure;
      if (failure) redemption.failure = failure;
      else delete redemption.failure;
    },
  ),

  defineCommand('drop-reward', { redemptionId: v.string() }, ({ redemptionId }, { draft }) => {
    const rewards = rewardsSlice.of(draft);
    rewards.waiting = rewards.waiting.filter(({ id }) => id !== redemptionId);
  }),
] as const;
