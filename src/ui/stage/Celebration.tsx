import type { ReactElement } from 'react';
import { endingOf, type Progress } from '../../core/formats/challenge/progress.ts';
import type { Clock } from '../../core/ports.ts';
import { COLORS } from '../../core/roster/character.ts';
import { cssVariables, elementVariables } from '../common/cssVariables.ts';
import { useTranslator } from '../common/translator.ts';
import { useHasCome } from '../common/useWakeAt.ts';
import styles from './Celebration.module.css';

const CELEBRATION_MS = 9000;

const CONFETTI = COLORS.flatMap((color, row) =>
  Array.from({ length: 28 }, (_, column) => {
    const index = column * COLORS.length + row;
    return {
      ...elementVariables(color),
      ...cssVariables({ across: (index * 0.618) % 1, late: (index * 0.414) % 1, spin: ((index * 0.732) % 1) - 0.5 }),
    };
  }),
);

/** Fills its positioned parent for a few seconds after a challenge has ended. Only one that is complete gets confetti. */
export function Celebration({
  progress,
  clock,
  isCalm,
}: {
  progress: Progress;
  clock: Clock;
  isCalm: boolean;
}): ReactElement | null {
  const { t } = useTranslator();
  const { finishedAt, won, total, attempt } = progress;
  const isOver = useHasCome(clock, (finishedAt ?? -Infinity) + CELEBRATION_MS);
  if (isOver) return null;
  const ending = endingOf(progress);
  return (
    <div className={styles.celebration} data-calm={isCalm} data-ending={ending}>
      {!isCalm && ending === 'complete' && CONFETTI.map((style, index) => <i key={index} style={style} />)}
      <p role="status">
        <strong>{t(`celebration.${ending}`)}</strong>{' '}
        {t(attempt > 1 ? 'celebration.scoreOnAttempt' : 'celebration.score', { won, total, attempt })}
      </p>
    </div>
  );
}
