import type { ReactElement } from 'react';
import { TEAMS } from '../../core/draw/seats.ts';
import type { Score } from '../../core/formats/lobby/score.ts';
import { seriesText, teamText } from '../../io/messages/scoreWords.ts';
import { FittedName } from '../common/Fitted.tsx';
import { useTranslator } from '../common/translator.ts';
import styles from './ScoreBar.module.css';

/** In ems of a team's name. A side's own gets no more room, and is set smaller or on two lines. */
const NAME_ROOM = { width: 4, height: 1.6 };

/** A series in one line. It takes its size from the font size around it. */
export function ScoreBar({ score }: { score: Score }): ReactElement {
  const { t } = useTranslator();
  const [first, second] = TEAMS.map((team) => (
    <p key={team} className={styles.team} data-team={team} data-champion={score.champion === team}>
      <span className={styles.name}>
        <FittedName text={teamText(score, team, t)} isUppercase {...NAME_ROOM} />
      </span>{' '}
      <b>{score.teams[team]}</b>
    </p>
  ));
  return (
    <section className={styles.bar} aria-label={t('score.label')}>
      {first} <p className={styles.middle}>{seriesText(score, t)}</p> {second}
    </section>
  );
}
