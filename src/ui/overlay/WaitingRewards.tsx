import type { ReactElement } from 'react';
import type { ComingRewards } from '../../core/session/chat/rewards.ts';
import { useTranslator } from '../common/translator.ts';
import styles from './Notes.module.css';

/** Shows viewers that what they paid for is coming. */
export function WaitingRewards({ rewards: { count, next } }: { rewards: ComingRewards }): ReactElement {
  const { t } = useTranslator();
  return (
    <section className={styles.rewards}>
      <h2>{t('stage.rewardsWaiting', { count })}</h2>
      {next.map(({ viewerName, title }, place) => (
        <p key={place}>
          <bdi>{viewerName}</bdi> <span dir="auto">{title}</span>
        </p>
      ))}
    </section>
  );
}
