import { useState, type ReactElement } from 'react';
import { endOf, isDraw, type Show } from '../../core/draw/show.ts';
import { askerOf } from '../../core/play/asker.ts';
import type { Tally } from '../../core/play/vote.ts';
import type { Clock } from '../../core/ports.ts';
import type { Layout } from '../../scene/layout.ts';
import { cssVariables } from '../common/cssVariables.ts';
import { RichText } from '../common/RichText.tsx';
import { useTranslator } from '../common/translator.ts';
import { HandicapTag } from './HandicapTag.tsx';
import styles from './Captions.module.css';

interface CaptionsProps {
  show: Show;
  layout: Layout;
  vote: Tally | null;
  clock: Clock;
}

/** In ems of a handicap: about the width of the narrowest stage. */
const HANDICAP_WIDTH = 19;

function VoteBars({
  vote: { counts, endsAt, durationMs },
  layout,
  clock,
}: CaptionsProps & { vote: Tally }): ReactElement {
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
          style={cssVariables({ ...layout.placeOf(index, 2), share: total && count / total })}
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
  return handicap ? (
    <HandicapTag handicap={handicap} clock={clock} shownAt={shownAt} width={HANDICAP_WIDTH} className={styles.below} />
  ) : null;
}

/** What is written around a solo draw's cards: a vote's bars, or who asked for it or chose it, and its handicap. */
export function Captions(props: CaptionsProps): ReactElement {
  const { show, vote, clock } = props;
  const { t } = useTranslator();
  if (vote) return <VoteBars key={show.id} {...props} vote={vote} />;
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
