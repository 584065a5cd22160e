import { useState, type ReactElement } from 'react';
import type { Clock } from '../../core/ports.ts';
import { REMOTE_REQUESTER } from '../../core/record/remote.ts';
import type { Show } from '../../core/show/show.ts';
import type { Vote } from '../../core/stream/vote.ts';
import { slotOffset } from '../../scene/layout.ts';
import { cssVariables } from '../common/cssVariables.ts';
import styles from './Captions.module.css';

function VoteBars({ vote: { counts, endsAt, durationMs }, clock }: { vote: Vote; clock: Clock }): ReactElement {
  const [timer] = useState(() => ({
    animationDuration: `${durationMs}ms`,
    animationDelay: `${endsAt - durationMs - clock.now()}ms`,
  }));
  const total = counts[0] + counts[1];
  return (
    <section aria-label="Chat vote">
      <p className={styles.above}>
        Vote in chat: 1 or 2
        <span className={styles.timer} style={timer} />
      </p>
      {counts.map((count, index) => (
        <p
          key={index}
          className={styles.bar}
          style={cssVariables({ offset: slotOffset(index, 2), share: total && count / total })}
        >
          <b>{index + 1}</b>
          <span>
            {count} {count === 1 ? 'vote' : 'votes'}
          </span>
        </p>
      ))}
    </section>
  );
}

/** What is written around the cards: a vote's bars, or the viewer who asked for the draw. */
export function Captions({ show, vote, clock }: { show: Show; vote: Vote | null; clock: Clock }): ReactElement | null {
  if (vote) return <VoteBars key={show.id} vote={vote} clock={clock} />;
  if (!show.requestedBy || show.requestedBy === REMOTE_REQUESTER) return null;
  return (
    <p className={styles.above}>
      Rolled by <bdi>{show.requestedBy}</bdi>
    </p>
  );
}
