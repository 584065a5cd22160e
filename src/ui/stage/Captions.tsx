import { useState, type ReactElement } from 'react';
import { endOf, isDraw, type Show } from '../../core/draw/show.ts';
import { askerOf } from '../../core/play/asker.ts';
import type { Tally } from '../../core/play/vote.ts';
import type { Clock } from '../../core/ports.ts';
import { slotOffset } from '../../scene/layout.ts';
import { cssVariables } from '../common/cssVariables.ts';
import { RichText } from '../common/RichText.tsx';
import { useTranslator } from '../common/translator.ts';
import { HandicapTag } from './HandicapTag.tsx';
import styles from './Captions.module.css';

function VoteBars({ vote: { counts, endsAt, durationMs }, clock }: { vote: Tally; clock: Clock }): ReactElement {
  const { t } = useTranslator();
  const [timer] = useState(() => ({
    animationDuration: `${durationMs}ms`,
    animationDelay: `${endsAt - durationMs - clock.now()}ms`,
  }));
  const total = counts[0] + counts[1];
  return (
    <section aria-label={t('vote.label')}>
      <p className={styles.above}>
        {t('vote.prompt')}
        <span className={styles.timer} style={timer} />
      </p>
      {counts.map((count, index) => (
        <p
          key={index}
          className={styles.bar}
          style={cssVariables({ offset: slotOffset(index, 2), share: total && count / total })}
        >
          <b>{index + 1}</b>
          <span>{t('vote.count', { count })}</span>
        </p>
      ))}
    </section>
  );
}

function SoloHandicap({ show, clock }: { show: Show; clock: Clock }): ReactElement | null {
  const { handicap } = show;
  const shownAt = isDraw(show) ? endOf(show) : -Infinity;
  return handicap ? <HandicapTag handicap={handicap} clock={clock} shownAt={shownAt} className={styles.below} /> : null;
}

/** What is written around a solo draw's cards: a vote's bars, or who asked for it or chose it, and its handicap. */
export function Captions({ show, vote, clock }: { show: Show; vote: Tally | null; clock: Clock }): ReactElement {
  const { t } = useTranslator();
  if (vote) return <VoteBars key={show.id} vote={vote} clock={clock} />;
  const asker = askerOf(show);
  return (
    <>
      {asker.via === 'chat' && (
        <p className={styles.above}>
          <RichText id="stage.rolledBy" values={{ viewer: asker.name }} />
        </p>
      )}
      {show.note && <p className={styles.above}>{t(`stage.note.${show.note}`)}</p>}
      <SoloHandicap show={show} clock={clock} />
    </>
  );
}
