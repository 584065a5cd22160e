import type { CSSProperties, ReactElement } from 'react';
import type { Show } from '../../core/draw/show.ts';
import type { Clock } from '../../core/ports.ts';
import { dimsGame, type Style } from '../../core/session/style.ts';
import type { Size } from '../../scene/layout.ts';
import { dimmingOf } from '../../scene/motion/times.ts';
import type { Placement } from '../../scene/placement.ts';
import { cssVariables } from '../common/cssVariables.ts';
import { Fading } from './Fading.tsx';
import styles from './Dimming.module.css';

/** The soft dimming is so many times as large as the reveal, where the source has room for that. */
const POOL = 1.7;

/** The part of a room that the soft dimming takes: all of it, unless the cards are small. */
function poolOf({ shown, unitPx, offset }: Placement, room: Size): CSSProperties {
  const [x, y] = [room.width / 2 + offset.x + shown.x * unitPx, room.height / 2 + offset.y - shown.y * unitPx];
  const [across, up] = [(shown.width * unitPx * POOL) / 2, (shown.height * unitPx * POOL) / 2];
  const [left, right, top, bottom] = [x - across, room.width - x - across, y - up, room.height - y - up].map((inset) =>
    Math.max(0, Math.round(inset)),
  ) as [number, number, number, number];
  const side = Math.min(room.width - left - right, room.height - top - bottom);
  return { left, right, top, bottom, ...cssVariables({ side: `${side}px`, away: `${2 * room.width}px` }) };
}

interface DimmingProps {
  show: Show;
  clock: Clock;
  style: Pick<Style, 'dimming' | 'theme'>;
  /** Where the cards are. Without it, the dimming goes from edge to edge. */
  around?: { placement: Placement; room: Size };
}

/** Darkens its positioned parent while a draw plays. It is no part of the canvas, where it would cost far more. */
export function Dimming({ show, clock, style, around }: DimmingProps): ReactElement | null {
  if (!dimsGame(style)) return null;
  const pool = style.dimming === 'soft' && around ? poolOf(around.placement, around.room) : undefined;
  return (
    <Fading show={show} clock={clock} course={dimmingOf} className={pool ? styles.soft : styles.full} style={pool} />
  );
}
