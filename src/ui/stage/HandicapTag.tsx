import type { ReactElement } from 'react';
import type { Handicap } from '../../core/draw/seats.ts';
import type { Clock } from '../../core/ports.ts';
import { handicapText } from '../../io/messages/handicapText.ts';
import { FittedLine } from '../common/Fitted.tsx';
import { useTranslator } from '../common/translator.ts';
import { useHasCome } from '../common/useWakeAt.ts';
import styles from './HandicapTag.module.css';

interface HandicapTagProps {
  handicap: Handicap;
  clock: Clock;
  /** It is dealt with the cards, and shows once they have landed. */
  shownAt: number;
  /** The most that it may take, in ems. */
  width: number;
  className: string | undefined;
}

export function HandicapTag({ handicap, clock, shownAt, width, className }: HandicapTagProps): ReactElement | null {
  const { t } = useTranslator();
  if (!useHasCome(clock, shownAt)) return null;
  return (
    <p className={`${styles.tag} ${className}`}>
      <span className="for-readers">{t('stage.handicap')} </span>
      <FittedLine text={handicapText(handicap, t)} width={width - 1} height={1.2} />
    </p>
  );
}
