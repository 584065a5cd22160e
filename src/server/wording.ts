import { setupI18n } from '@lingui/core';
import type { Wording } from '../core/play/chat/answers.ts';
import { localeFor, type Language } from '../core/session/languages.ts';
import { wordingWith } from '../io/messages/answerText.ts';
import ar from '../io/messages/ar.json' with { type: 'json' };
import en from '../io/messages/en.json' with { type: 'json' };
import es from '../io/messages/es.json' with { type: 'json' };
import ja from '../io/messages/ja.json' with { type: 'json' };
import ptBR from '../io/messages/pt-BR.json' with { type: 'json' };
import { translateWith } from '../io/messages/t.ts';

/** Where the source is run as it is, Lingui compiles the catalogue. A build has it compiled already. */
function wordingOf(language: Language, messages: Record<string, string>): Wording {
  const locale = localeFor(language, []);
  return wordingWith({ language, t: translateWith(setupI18n({ locale, messages: { [locale]: messages } })) });
}

const WORDINGS: Record<Language, Wording> = {
  en: wordingOf('en', en),
  ja: wordingOf('ja', ja),
  es: wordingOf('es', es),
  'pt-BR': wordingOf('pt-BR', ptBR),
  ar: wordingOf('ar', ar),
};

/** The program speaks English, but answers viewers in the overlay's language. */
export const wordingIn = (language: Language): Promise<Wording> => Promise.resolve(WORDINGS[language]);
