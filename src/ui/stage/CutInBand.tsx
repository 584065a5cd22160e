import type { ReactElement } from 'react';
import { cutInOf } from '../../core/draw/beats.ts';
import { seatOf, type Show } from '../../core/draw/show.ts';
import type { Clock } from '../../core/ports.ts';
import { CUT_IN_BAND, makingWayOf } from '../../scene/motion/times.ts';
import { cssVariables } from '../common/cssVariables.ts';
import { Fading } from './Fading.tsx';
import styles from './CutInBand.module.css';

/** The band in its team's color on which a lobby's best card is shown. Like the dimming, it costs least outside the canvas. */
export function CutInBand({ show, clock }: { show: Show; clock: Clock }): ReactElement | null {
  const cutIn = cutInOf(show);
  if (!cutIn) return null;
  return (
    <Fading show={show} clock={clock} course={makingWayOf} className={styles.layer}>
      <div className={styles.band} data-team={seatOf(show, cutIn.place)?.team} style={cssVariables(CUT_IN_BAND)} />
    </Fading>
  );
}
