import * as v from 'valibot';
import { defineCommand } from '../../command.ts';
import { LIMITS } from '../../limits.ts';
import { refusalSchema } from '../../refusal.ts';
import { countSchema, timeSchema } from '../../schemas.ts';
import { defineSlice, type State } from '../../slice.ts';
import { viewerKeyOf, type Viewer } from '../players/player.ts';
import { SHOWN_ANSWERS, shownAnswerSchema, shownAnswersSchema } from './answers.ts';
import { chatSlice } from './settings.ts';
import { PLATFORMS } from './source.ts';

const lineSchema = v.object({
  /** On the wall clock. */
  at: timeSchema,
  platform: v.picklist(PLATFORMS),
  viewerName: v.string(),
  /** The command as it was typed, or a reward's title. */
  text: v.string(),
  isReward: v.boolean(),
  refusal: v.nullable(refusalSchema),
});
export type ChatLine = v.InferOutput<typeof lineSchema>;

/** What chat has asked for lately. */
export const chatLogSlice = defineSlice({
  name: 'chatLog',
  schema: v.object({
    /** By number, so that a new line does not move the others. */
    lines: v.record(v.string(), lineSchema),
    next: countSchema,
    /** When each viewer who is still cooling down was last obeyed. */
    obeyedAt: v.record(v.string(), timeSchema),
    /** The latest that no bot could give, the oldest first. */
    answers: v.optional(shownAnswersSchema, []),
  }),
  initial: { lines: {}, next: 0, obeyedAt: {}, answers: [] },
});

/** The platform and the viewer's id on it, which no object has as a key already. */
const viewerKeySchema = v.pipe(v.string(), v.includes(':'));

export const noteChat = defineCommand(
  'note-chat',
  { lines: v.array(lineSchema), coolsDown: v.optional(viewerKeySchema) },
  ({ lines, coolsDown }, { get, draft, nowMs }) => {
    const log = chatLogSlice.of(draft);
    for (const line of lines) {
      delete log.lines[log.next - LIMITS.chatLines];
      log.lines[log.next++] = line;
    }
    for (const [viewer, at] of Object.entries(get(chatLogSlice.atom).obeyedAt))
      if (at + get(chatSlice.atom).viewerCooldownSeconds * 1000 <= nowMs) delete log.obeyedAt[viewer];
    if (coolsDown) log.obeyedAt[coolsDown] = nowMs;
  },
);

/** Takes out all that names these viewers. */
export function forgetInChatLog(draft: State, viewers: readonly Viewer[]): void {
  const [log, names] = [chatLogSlice.of(draft), viewers.map(({ name }) => name)];
  for (const [number, { viewerName }] of Object.entries(log.lines))
    if (names.includes(viewerName)) delete log.lines[number];
  for (const viewer of viewers) delete log.obeyedAt[viewerKeyOf(viewer)];
  if (log.answers.some((answer) => answer.names.some((name) => names.includes(name)))) log.answers = [];
}

export const showAnswers = defineCommand(
  'show-answers',
  { answers: v.array(v.omit(shownAnswerSchema, ['at'])) },
  ({ answers }, { get, draft, nowMs }) => {
    const all = [...get(chatLogSlice.atom).answers, ...answers.map((answer) => ({ ...answer, at: nowMs }))];
    chatLogSlice.of(draft).answers = all.slice(-SHOWN_ANSWERS);
  },
);
