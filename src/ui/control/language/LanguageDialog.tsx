import { useAtom } from 'jotai';
import type { ReactElement } from 'react';
import { refuse } from '../../../core/refusal.ts';
import { LANGUAGES, type Language } from '../../../core/session/languages.ts';
import { t } from '../../../io/messages/t.ts';
import { preferences } from '../../../io/storage/preferences.ts';
import { inTime, loadTranslator } from '../../common/translator.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { useAttempt } from '../kit/useAttempt.ts';
import { LANGUAGE_NAMES } from './languageNames.ts';
import { OverlayLanguage } from './OverlayLanguage.tsx';
import { translatorAtom } from './pageLanguage.ts';
import styles from './Language.module.css';

export function LanguageDialog(): ReactElement {
  const [translator, setTranslator] = useAtom(translatorAtom);
  const [error, attempt] = useAttempt();

  async function choose(language: Language): Promise<void> {
    setTranslator(await inTime(loadTranslator(language)).catch(() => refuse('language-not-loaded')));
    preferences.write('language', language);
  }
  return (
    <Dialog title={t('menu.language')} error={error}>
      <fieldset className={styles.languages} aria-label={t('language.page')}>
        {LANGUAGES.map((language) => (
          <button
            key={language}
            type="button"
            className="chip"
            lang={language}
            translate="no"
            aria-pressed={language === translator.language}
            onClick={() => attempt(() => choose(language))}
          >
            <bdi>{LANGUAGE_NAMES[language]}</bdi>
          </button>
        ))}
      </fieldset>
      <OverlayLanguage />
      <p className="hint">{t('language.hint')}</p>
    </Dialog>
  );
}
