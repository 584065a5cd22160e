import type { ReactElement } from 'react';
import { isRolling, turnTimeOf, type Show, type ShownLobby } from '../../core/draw/show.ts';
import { TURN_MS } from '../../core/draw/timeline.ts';
import type { Score } from '../../core/formats/lobby/score.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Clock } from '../../core/ports.ts';
import { LOBBY_MEASURES, type LobbyLayout } from '../../scene/lobbyLayout.ts';
import { cssVariables } from '../common/cssVariables.ts';
import { RichText } from '../common/RichText.tsx';
import { useTranslator } from '../common/translator.ts';
import { widthOf } from '../common/widthOf.ts';
import { HandicapTag } from './HandicapTag.tsx';
import { ScoreBar } from './ScoreBar.tsx';
import styles from './LobbyCaptions.module.css';

export function QueueLine({ count, word }: { count: number; word: string }): ReactElement {
  return (
    <p className={styles.queue}>
      <RichText id={count < LIMITS.queueSize ? 'score.queue' : 'score.queueFull'} values={{ count, word }} />
    </p>
  );
}

interface LobbyCaptionsProps {
  show: Show;
  lobby: ShownLobby;
  layout: LobbyLayout;
  score: Score | null;
  clock: Clock;
}

/** What stands around a lobby's cards, on both pages: the score, each player's name and wins, and the handicaps. */
export function LobbyCaptions({ show, lobby, layout, score, clock }: LobbyCaptionsProps): ReactElement {
  const { t } = useTranslator();
  const landedAt = (seat: number): number =>
    Math.max(
      ...show.slots.map((slot, place) =>
        Math.floor(place / lobby.cardsEach) === seat && isRolling(slot) ? turnTimeOf(show, place) + TURN_MS : 0,
      ),
    );
  const measures = cssVariables({ ...LOBBY_MEASURES, width: layout.seatWidth, height: layout.height });
  return (
    <div className={styles.captions} style={measures}>
      {score && (
        <div className={styles.score} style={cssVariables({ y: layout.scoreY })}>
          <ScoreBar score={score} />
        </div>
      )}
      {!layout.isStacked && (
        <p className={styles.versus} style={cssVariables({ y: layout.versusY })} aria-hidden>
          {t('score.versus')}
        </p>
      )}
      {lobby.seats.map(({ name, team, handicap }, seat) => {
        const wins = score?.seats[seat] ?? 0;
        return (
          <div key={seat} className={styles.seat} style={cssVariables({ ...layout.seats[seat] })}>
            {/* The list of cards has the name for screen readers. */}
            <p className={styles.name} data-team={team} data-won={score?.winner === team} aria-hidden>
              <bdi style={cssVariables({ letters: widthOf(name) + (wins > 0 ? 5 : 0) })}>{name}</bdi>
              {wins > 0 && <b>{t('score.wins', { count: wins })}</b>}
            </p>
            {handicap && (
              <HandicapTag handicap={handicap} clock={clock} shownAt={landedAt(seat)} className={styles.handicap} />
            )}
          </div>
        );
      })}
      {typeof score?.queue === 'number' && (
        <div className={styles.foot}>
          <QueueLine count={score.queue} word={score.joinWord} />
        </div>
      )}
    </div>
  );
}
