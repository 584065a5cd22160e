import { isAnswerCode, type Said, type Wording } from '../../core/play/chat/answers.ts';
import type { Translate } from './t.ts';

export const answerText = ({ code, values }: Said, t: Translate): string =>
  t(isAnswerCode(code) ? `answer.${code}` : `refusal.${code}`, values);

/** For chat, where an unseen mark of direction would become a part of a link or of a command that is copied. */
export const wordingWith =
  (t: Translate): Wording =>
  (said) =>
    answerText(said, t).replace(/\p{Bidi_Control}/gu, '');
