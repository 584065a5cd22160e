import type { ReactElement } from 'react';
import { TEAMS } from '../../core/draw/seats.ts';
import type { Score } from '../../core/formats/lobby/score.ts';
import { sideName } from '../../io/messages/sideName.ts';
import type { Translate } from '../../io/messages/t.ts';
import { cssVariables } from '../common/cssVariables.ts';
import { useTranslator } from '../common/translator.ts';
import { widthOf } from '../common/widthOf.ts';
import styles from './ScoreBar.module.css';

function middleOf({ champion, bestOf }: Score, t: Translate): string {
  if (champion !== null) return t('score.final');
  return bestOf === null ? t('score.label') : t('score.bestOf', { count: bestOf });
}

/** A side's own name gets no more room than its team's. It is set smaller, in ems, and past ten letters on two lines. */
function sizeFor(text: string): number {
  const letters = widthOf(text);
  return letters > 10 ? Math.max(0.34, Math.min(0.56, 9.5 / letters)) : Math.min(0.9, 5.4 / letters);
}

/** A series in one line. It takes its size from the font size around it. */
export function ScoreBar({ score }: { score: Score }): ReactElement {
  const { t } = useTranslator();
  const [first, second] = TEAMS.map((team) => {
    const name = score.names[team];
    const text = t(score.champion === team ? 'score.champion' : 'score.team', { team: sideName(name, team, t) });
    return (
      <p key={team} className={styles.team} data-team={team} data-champion={score.champion === team}>
        <span dir="auto" className={name ? styles.named : undefined} style={cssVariables({ size: sizeFor(text) })}>
          {text}
        </span>{' '}
        <b>{score.teams[team]}</b>
      </p>
    );
  });
  return (
    <section className={styles.bar} aria-label={t('score.label')}>
      {first} <p className={styles.middle}>{middleOf(score, t)}</p> {second}
    </section>
  );
}
