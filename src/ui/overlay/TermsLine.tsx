import type { ReactElement } from 'react';
import type { Clause } from '../../core/play/clause.ts';
import type { Style } from '../../core/session/style.ts';
import { clauseText } from '../../io/messages/clauseText.ts';
import { useTranslator } from '../common/translator.ts';
import styles from './TermsLine.module.css';

/** What is being played. It takes its room from the cards, and so never covers one. */
export function TermsLine({ terms, names }: { terms: Clause[]; names: Style['names'] }): ReactElement {
  const translator = useTranslator();
  return (
    <p className={styles.terms} role="note" aria-label={translator.t('terms.label')}>
      {terms.map((clause, place) => (
        <span key={place} data-clause={clause.code}>
          {clauseText(clause, translator, names)}{' '}
        </span>
      ))}
    </p>
  );
}
