import type { ReactElement } from 'react';
import type { ComingRewards } from '../../core/session/chat/rewards.ts';
import type { Style } from '../../core/session/style.ts';
import { useTranslator } from '../common/translator.ts';
import styles from './WaitingRewards.module.css';

/** Shows viewers that what they paid for is coming. It keeps to the side where the cards do not park. */
export function WaitingRewards({
  rewards: { count, next },
  style,
}: {
  rewards: ComingRewards;
  style: Style;
}): ReactElement {
  const { t } = useTranslator();
  return (
    <section className={styles.rewards} data-side={style.parkCorner.includes('left') ? 'right' : 'left'}>
      <h2>{t('stage.rewardsWaiting', { count })}</h2>
      {next.map(({ viewerName, title }, place) => (
        <p key={place}>
          <bdi>{viewerName}</bdi> <span dir="auto">{title}</span>
        </p>
      ))}
    </section>
  );
}
