import type { ReactElement } from 'react';
import type { Show } from '../../core/draw/show.ts';
import type { Clock } from '../../core/ports.ts';
import { dimsGame, type Style } from '../../core/session/style.ts';
import { dimmingOf } from '../../scene/motion/times.ts';
import { Fading } from './Fading.tsx';
import styles from './Dimming.module.css';

interface DimmingProps extends Pick<Style, 'dimming' | 'theme'> {
  show: Show;
  clock: Clock;
}

/** Darkens its positioned parent while a draw plays. It is no part of the canvas, where it would cost far more. */
export function Dimming({ show, clock, dimming, theme }: DimmingProps): ReactElement | null {
  if (!dimsGame({ dimming, theme })) return null;
  return <Fading show={show} clock={clock} course={dimmingOf} className={styles[dimming]} />;
}
