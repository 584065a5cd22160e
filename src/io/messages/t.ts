import { setupI18n, type I18n } from '@lingui/core';
import type { Refusal } from '../../core/refusal.ts';
import type { Language } from '../../core/session/languages.ts';
import en from './en.json' with { type: 'json' };

export type MessageKey = keyof typeof en;
export type MessageValues = Record<string, string | number>;
export type Translate = (key: MessageKey, values?: MessageValues) => string;

export interface Translator {
  language: Language;
  t: Translate;
}

/** Lingui decodes `\x41` and `\u0041` in the finished sentence, which would alter a name that holds one. */
const guarded = (value: string | number): string | number =>
  typeof value === 'string' ? value.replaceAll('\\', '\\x5c') : value;

export const translateWith =
  (i18n: I18n): Translate =>
  (key, values = {}) =>
    i18n._(key, Object.fromEntries(Object.entries(values).map(([name, value]) => [name, guarded(value)])));

// Where the source is run as it is, Lingui compiles the catalogue. A build has it compiled already.
const english = setupI18n({ locale: 'en', messages: { en } });

export const ENGLISH: Translator = { language: 'en', t: translateWith(english) };

let spoken = ENGLISH;

/** Sets the language of `t`. The local program never does, so its console and its answers to remote calls stay English. */
export const speak = (translator: Translator): void => void (spoken = translator);
export const spokenLanguage = (): Language => spoken.language;
export const t: Translate = (key, values) => spoken.t(key, values);

export const explain = ({ code, values }: Refusal): string => t(`refusal.${code}`, values);
