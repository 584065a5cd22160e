import type { ReactElement } from 'react';
import type { Progress } from '../../core/formats/challenge/progress.ts';
import { challengeName } from '../../io/messages/challengeWords.ts';
import { chipText } from '../../io/messages/chipText.ts';
import { cssVariables } from '../common/cssVariables.ts';
import { Icon } from '../common/Icon.tsx';
import { RichText } from '../common/RichText.tsx';
import { useTranslator } from '../common/translator.ts';
import styles from './ProgressStrip.module.css';

/** A challenge in one line. It takes its size from the font size around it. */
export function ProgressStrip({ progress }: { progress: Progress }): ReactElement {
  const translator = useTranslator();
  const [{ t }, { goal, total, won, steps, record, out, streak, attempt, seed, finishedAt, lives }] = [
    translator,
    progress,
  ];
  // A goal of characters counts those that are out too.
  const [filled, lost] = record
    ? [streak / (record.streak || 1), 0]
    : [won / (total || 1), goal.type === 'everyone' ? out / (total || 1) : 0];
  return (
    <section className={styles.strip} aria-label={t('progress.label')} style={cssVariables({ won: filled, out: lost })}>
      <strong>
        <bdi>{challengeName(progress, t)}</bdi>
      </strong>{' '}
      {steps.length > 0 && (
        <ol className={styles.steps}>
          {steps.map((step) => (
            <li key={step.chip} data-state={step.state}>
              {step.state === 'done' && <Icon name="check" />}
              {chipText(step, translator)}
            </li>
          ))}
        </ol>
      )}
      {!record && (
        <span>
          <RichText id={finishedAt === null ? 'progress.won' : 'progress.finished'} values={{ won, total }} />
        </span>
      )}
      {out > 0 && !record && (
        <span>
          <RichText id="progress.out" values={{ out }} />
        </span>
      )}
      {lives && (lives.total > 1 || !record) && (
        <span>
          <RichText id="progress.lives" values={lives} />
        </span>
      )}
      {(record ?? goal.type === 'everyone') && (
        <span>
          <RichText id="progress.streak" values={{ streak: record && finishedAt !== null ? won : streak }} />
        </span>
      )}
      {record && (
        <span>
          <RichText id="progress.record" values={{ streak: record.streak }} />
        </span>
      )}
      {(attempt > 1 || goal.type === 'everyone') && (
        <span>
          <RichText id="progress.attempt" values={{ attempt }} />
        </span>
      )}
      {seed && (
        <span className={styles.seed}>
          <RichText id="progress.seed" values={{ seed }} />
        </span>
      )}
    </section>
  );
}
