import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Show } from '../../core/draw/show.ts';
import type { Clock } from '../../core/ports.ts';
import { presenceOf } from '../../scene/motion/times.ts';
import { Fading } from './Fading.tsx';
import styles from './Stage.module.css';

interface AroundCardsProps {
  show: Show;
  clock: Clock;
  className?: string | undefined;
  style?: CSSProperties;
  children: ReactNode;
}

/** For what belongs beside the cards at rest. It fades out while the reveal takes them from their places. */
export function AroundCards({ className = '', ...given }: AroundCardsProps): ReactElement {
  return <Fading {...given} course={presenceOf} className={`${styles.around} ${className}`} />;
}
