import * as v from 'valibot';
import { countSchema, timeSchema } from '../../schemas.ts';

export const standingSchema = v.object({
  won: v.array(v.string()),
  out: v.array(v.string()),
  /** Losses by character id in this attempt. In a seeded run each sends the character to the back of the order. */
  losses: v.record(v.string(), v.number()),
  streak: countSchema,
  /** One up for each win and one down for each loss, but never below none. */
  step: v.optional(countSchema),
  attempt: countSchema,
  livesLost: v.optional(countSchema),
  /** When the last outcome was marked. */
  judgedAt: timeSchema,
});
export type Standing = v.InferOutput<typeof standingSchema>;

export const FIRST_STANDING: Standing = { won: [], out: [], losses: {}, streak: 0, attempt: 1, judgedAt: 0 };
