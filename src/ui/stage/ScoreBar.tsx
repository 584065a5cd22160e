import type { ReactElement } from 'react';
import { TEAMS } from '../../core/draw/seats.ts';
import type { Score } from '../../core/formats/lobby/score.ts';
import { sideName } from '../../io/messages/sideName.ts';
import type { Translate } from '../../io/messages/t.ts';
import { useTranslator } from '../common/translator.ts';
import styles from './ScoreBar.module.css';

function middleOf({ champion, bestOf }: Score, t: Translate): string {
  if (champion !== null) return t('score.final');
  return bestOf === null ? t('score.label') : t('score.bestOf', { count: bestOf });
}

/** A series in one line. It takes its size from the font size around it. */
export function ScoreBar({ score }: { score: Score }): ReactElement {
  const { t } = useTranslator();
  const [first, second] = TEAMS.map((team) => (
    <p key={team} className={styles.team} data-team={team} data-champion={score.champion === team}>
      <span>
        {t(score.champion === team ? 'score.champion' : 'score.team', { team: sideName(score.names[team], team, t) })}
      </span>{' '}
      <b>{score.teams[team]}</b>
    </p>
  ));
  return (
    <section className={styles.bar} aria-label={t('score.label')}>
      {first} <p className={styles.middle}>{middleOf(score, t)}</p> {second}
    </section>
  );
}
