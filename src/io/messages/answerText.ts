import { isAnswerCode, type Said, type Wording } from '../../core/play/chat/answers.ts';
import { wordedCard } from './kindWords.ts';
import type { Translator } from './t.ts';

function cardsText(cards: NonNullable<Said['cards']>, translator: Translator): string {
  const names = cards.map((card) => (typeof card === 'string' ? card : wordedCard(card, translator).name));
  return names.map((name, place) => (names.length > 1 ? `${place + 1}) ${name}` : name)).join(' ');
}

export const answerText = ({ code, values, cards }: Said, translator: Translator): string =>
  translator.t(isAnswerCode(code) ? `answer.${code}` : `refusal.${code}`, {
    ...values,
    ...(cards && { cards: cardsText(cards, translator) }),
  });

/** For chat, where an unseen mark of direction would become a part of a link or of a command that is copied. */
export const wordingWith =
  (translator: Translator): Wording =>
  (said) =>
    answerText(said, translator).replace(/\p{Bidi_Control}/gu, '');
