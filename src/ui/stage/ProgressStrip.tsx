import type { ReactElement } from 'react';
import type { Progress } from '../../core/record/record.ts';
import { cssVariables } from '../common/cssVariables.ts';
import styles from './ProgressStrip.module.css';

/** A challenge in one line. It takes its size from the font size around it. */
export function ProgressStrip({ progress }: { progress: Progress }): ReactElement {
  const { total, won, out, streak, attempt, seed, finishedAt } = progress;
  return (
    <section
      className={styles.strip}
      aria-label="Challenge progress"
      style={cssVariables({ won: won / (total || 1), out: out / (total || 1) })}
    >
      <span>
        {finishedAt === null ? 'Won' : 'Finished'} <b>{`${won}/${total}`}</b>
      </span>
      {out > 0 && (
        <span>
          Out <b>{out}</b>
        </span>
      )}
      <span>
        Streak <b>{streak}</b>
      </span>
      <span>
        Attempt <b>{attempt}</b>
      </span>
      {seed && (
        <span>
          Seeded <b className={styles.seed}>{seed}</b>
        </span>
      )}
    </section>
  );
}
