import * as v from 'valibot';
import { teamSchema } from '../draw/seats.ts';
import { LIMITS } from '../limits.ts';
import { idSchema } from '../roster/character.ts';
import { countSchema, timeSchema } from '../schemas.ts';
import { askerSchema } from './asker.ts';
import { outcomeSchema } from './match.ts';
import { formatNameSchema } from './mode.ts';

export const markSchema = v.object({
  format: formatNameSchema,
  matchId: v.nullable(v.string()),
  outcome: outcomeSchema,
  /** The cards that a single seat was showing. They are what was played, whatever pins have done since the draw. */
  cards: v.optional(v.array(idSchema)),
  at: timeSchema,
  askedBy: askerSchema,
});
export type MarkCommand = v.InferOutput<typeof markSchema> & { type: 'mark-outcome' };

export const livesSchema = v.object({ left: countSchema, total: v.pipe(countSchema, v.maxValue(LIMITS.lives)) });

/** From a verdict until its stamp has come down. */
export const STAMP_FALL_MS = 200;

/** How the match on stage ended, as viewers see it. */
export const verdictSchema = v.object({
  outcome: outcomeSchema,
  at: timeSchema,
  /** Where there are teams, the one that has won. */
  team: v.optional(teamSchema),
  streak: countSchema,
  /** The lives that are left after it, and how many there were at first. */
  lives: v.optional(livesSchema),
});
export type Verdict = v.InferOutput<typeof verdictSchema>;
