import { useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { POSITIONS, SMALLEST_SCALE, type Style } from '../../core/session/style.ts';
import type { Size } from '../../scene/layout.ts';
import { mix, progress } from '../../scene/motion/easing.ts';
import { useSize } from '../common/useSize.ts';
import styles from './FittedBoard.module.css';

/** A board has much to read, so it shrinks less than the cards do. */
const SMALLEST_SHARE = 0.6;
const ALIGNMENTS = ['start', 'center', 'end'];

interface FittedBoardProps<Layout extends Size> {
  /** The ways to arrange it, in ems. The first of those that come out largest is taken. */
  layouts: readonly Layout[];
  label: string;
  /** Left out, it fills the room. */
  placing?: Pick<Style, 'position' | 'scale'> | undefined;
  children(layout: Layout, emPx: number): ReactNode;
}

/** The back of a card, as large as its positioned parent allows, for what is not drawn in WebGL. */
export function FittedBoard<Layout extends Size>({
  layouts,
  label,
  placing,
  children,
}: FittedBoardProps<Layout>): ReactElement {
  const room = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(room);
  const { position = 'center', scale = 1 } = placing ?? {};
  const [layout, fitPx] = useMemo(() => {
    const fitOf = (own: Size): number => Math.min(width / own.width, height / own.height);
    const best = layouts.reduce((larger, own) => (fitOf(own) > fitOf(larger) ? own : larger));
    return [best, fitOf(best)] as const;
  }, [layouts, width, height]);
  const emPx = fitPx * mix(SMALLEST_SHARE, 1, progress(scale, SMALLEST_SCALE, 1));
  const place = POSITIONS.indexOf(position);
  return (
    <div
      ref={room}
      className={styles.room}
      style={{ placeContent: `${ALIGNMENTS[Math.floor(place / 3)]} ${ALIGNMENTS[place % 3]}` }}
    >
      {emPx > 0 && (
        <section
          className={styles.board}
          style={{ width: layout.width * emPx, height: layout.height * emPx, fontSize: emPx }}
          aria-label={label}
          data-framed={placing !== undefined}
        >
          {children(layout, emPx)}
        </section>
      )}
    </div>
  );
}
