import type { ReactElement } from 'react';
import { cardsAtStep, type Show } from '../../core/draw/show.ts';
import { LAST_STEP } from '../../core/draw/timeline.ts';
import type { Score } from '../../core/formats/lobby/score.ts';
import type { Verdict } from '../../core/play/verdict.ts';
import { namesOf, tierOf, type Card } from '../../core/roster/character.ts';
import type { Style } from '../../core/session/style.ts';
import { handicapText } from '../../io/messages/handicapText.ts';
import { wordedCard } from '../../io/messages/kindWords.ts';
import { FittedName } from '../common/Fitted.tsx';
import { Portrait } from '../common/Portrait.tsx';
import { useTranslator } from '../common/translator.ts';
import { ScoreBar } from '../stage/ScoreBar.tsx';
import styles from './Badge.module.css';

/** In ems of a card's name. */
const ROOMS = { solo: { width: 7.6, height: 3.3 }, lobby: { width: 6.2, height: 3.3 } };

function Parked({ card, style, isSmall }: { card: Card; style: Style; isSmall: boolean }): ReactElement {
  const { title, name } = namesOf(wordedCard(card, useTranslator()), style.names);
  return (
    <div className={styles.card} data-tier={tierOf(card)}>
      <Portrait card={card} className={styles.art} />
      <p>
        <small>
          <bdi>{title}</bdi>
        </small>
        <b>
          <FittedName text={name} {...ROOMS[isSmall ? 'lobby' : 'solo']} />
        </b>
      </p>
    </div>
  );
}

interface BadgeProps {
  show: Show;
  style: Style;
  verdict: Verdict | null;
  score: Score | null;
}

/** The cards once they have parked in a corner. The list of cards says the same to a screen reader. */
export function Badge({ show, style, verdict, score }: BadgeProps): ReactElement {
  const { t } = useTranslator();
  const cards = cardsAtStep(show, LAST_STEP).map(({ card }, place) => (
    <Parked key={place} card={card} style={style} isSmall={show.lobby !== undefined} />
  ));
  const { lobby, handicap } = show;
  return (
    <div className={styles.badge} data-corner={style.parkCorner} data-lobby={lobby !== undefined} aria-hidden>
      {score && <ScoreBar score={score} />}
      {lobby?.seats.map(({ name, team, handicap: own }, seat) => (
        <div key={seat} className={styles.seat} data-team={team}>
          <p className={styles.player}>
            <bdi>{name}</bdi> {own && <i>{handicapText(own, t)}</i>}
          </p>
          {cards.slice(seat * lobby.cardsEach, (seat + 1) * lobby.cardsEach)}
        </div>
      )) ?? cards}
      {handicap && <p className={styles.note}>{handicapText(handicap, t)}</p>}
      {verdict && !lobby && (
        <p className={styles.note} data-outcome={verdict.outcome}>
          {t(`stamp.${verdict.outcome}`)}
        </p>
      )}
    </div>
  );
}
