import type { ReactElement } from 'react';
import type { Show } from '../../core/draw/show.ts';
import type { Clock } from '../../core/ports.ts';
import type { Style } from '../../core/session/style.ts';
import type { Size } from '../../scene/layout.ts';
import { dimmingOf } from '../../scene/motion/times.ts';
import { Fading } from './Fading.tsx';
import styles from './Dimming.module.css';

/**
 * Half the width of the soft edge, for `--feather`. A page cannot know how large OBS's canvas is. A source with a canvas's shape
 * probably fills it, and so gets a narrow one.
 */
export function featherPxOf({ width, height }: Size): number {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  return Math.round(short * (Math.abs(long / short - 16 / 9) < 0.02 ? 0.03 : 0.08));
}

interface DimmingProps extends Pick<Style, 'dimming' | 'theme'> {
  show: Show;
  clock: Clock;
}

/** Darkens its positioned parent while a draw plays. It is no part of the canvas, where it would cost far more. */
export function Dimming({ show, clock, dimming, theme }: DimmingProps): ReactElement | null {
  if (dimming === 'off' || theme === 'lower-third') return null;
  return <Fading show={show} clock={clock} course={dimmingOf} className={styles[dimming]} />;
}
