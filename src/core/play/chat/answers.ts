// What viewers are told. Core has no sentences: the edge looks an answer up by its code.
import * as v from 'valibot';
import { refusalSchema } from '../../refusal.ts';
import { REFUSAL_CODES } from '../../refusalCodes.ts';
import { cardSchema } from '../../roster/character.ts';
import { countSchema, timeSchema } from '../../schemas.ts';
import { accountOf, type Player, type Viewer } from '../players/player.ts';

/** Each with what it is about. A later answer about the same takes the place of one that has not gone out yet. */
export const ANSWER_TOPICS = {
  joined: 'place',
  waiting: 'place',
  absent: 'place',
  left: 'place',
  seated: 'seat',
  ready: 'place',
  up: 'place',
  called: 'place',
  'called-off': 'place',
  missed: 'place',
  rejoined: 'place',
  cards: 'cards',
  'lack-noted': 'cards',
  'your-turn': 'cards',
  'box-saved': 'box',
  'box-how': 'box',
} as const;
export type AnswerCode = keyof typeof ANSWER_TOPICS;

export const isAnswerCode = (code: string): code is AnswerCode => Object.hasOwn(ANSWER_TOPICS, code);

/** An answer, or why something was refused. It never holds what a viewer has typed. */
const saidSchema = v.object({
  code: v.fallback(v.picklist([...(Object.keys(ANSWER_TOPICS) as AnswerCode[]), ...REFUSAL_CODES]), 'command-failed'),
  values: refusalSchema.entries.values,
  /** A player's cards: each character by name, and each kind as its card, which the edge puts into words. */
  cards: v.optional(v.array(v.union([v.string(), cardSchema]))),
});
export type Said = v.InferOutput<typeof saidSchema>;

/** Puts it into the words of one language. */
export type Wording = (said: Said) => string;

export interface Answer {
  to: Viewer;
  said: Said;
  /** Nobody has asked for it, and a match may hang on it. It goes before the others. */
  isNews?: boolean;
}

/** Null for a player who is blocked, or is not known in any chat. */
export function newsFor(player: Player | undefined, said: Said): Answer | null {
  const to = player && !player.isBlocked && accountOf(player);
  return to ? { to, said, isNews: true } : null;
}

export const SHOWN_ANSWERS = 3;
export const SHOWN_NAMES = 4;

/** One answer on stream, to some viewers and so many `others`. */
export const shownAnswerSchema = v.object({
  names: v.pipe(v.array(v.string()), v.maxLength(SHOWN_NAMES)),
  others: countSchema,
  said: saidSchema,
  at: timeSchema,
});
export type ShownAnswer = v.InferOutput<typeof shownAnswerSchema>;
export const shownAnswersSchema = v.pipe(v.array(shownAnswerSchema), v.maxLength(SHOWN_ANSWERS));
