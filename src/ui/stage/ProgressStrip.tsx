import type { ReactElement } from 'react';
import type { Progress } from '../../core/formats/challenge/progress.ts';
import { cssVariables } from '../common/cssVariables.ts';
import { RichText } from '../common/RichText.tsx';
import { useTranslator } from '../common/translator.ts';
import styles from './ProgressStrip.module.css';

/** A challenge in one line. It takes its size from the font size around it. */
export function ProgressStrip({ progress }: { progress: Progress }): ReactElement {
  const { t } = useTranslator();
  const { total, won, out, streak, attempt, seed, finishedAt, lives } = progress;
  return (
    <section
      className={styles.strip}
      aria-label={t('progress.label')}
      style={cssVariables({ won: won / (total || 1), out: out / (total || 1) })}
    >
      <span>
        <RichText id={finishedAt === null ? 'progress.won' : 'progress.finished'} values={{ won, total }} />
      </span>
      {out > 0 && (
        <span>
          <RichText id="progress.out" values={{ out }} />
        </span>
      )}
      {lives && (
        <span>
          <RichText id="progress.lives" values={lives} />
        </span>
      )}
      <span>
        <RichText id="progress.streak" values={{ streak }} />
      </span>
      <span>
        <RichText id="progress.attempt" values={{ attempt }} />
      </span>
      {seed && (
        <span className={styles.seed}>
          <RichText id="progress.seed" values={{ seed }} />
        </span>
      )}
    </section>
  );
}
