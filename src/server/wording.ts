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

const CATALOGUES: Record<Language, Record<string, string>> = { en, ja, es, 'pt-BR': ptBR, ar };

/** The program speaks English, but answers viewers in the overlay's language. */
export function wordingIn(language: Language): Promise<Wording> {
  const locale = localeFor(language, []);
  return Promise.resolve(
    wordingWith(translateWith(setupI18n({ locale, messages: { [locale]: CATALOGUES[language] } }))),
  );
}
