import type { ReactElement } from 'react';
import { isRolling, turnTimeOf, type Show, type ShownLobby } from '../../core/draw/show.ts';
import { LANDING_MS } from '../../core/draw/timeline.ts';
import type { Score } from '../../core/formats/lobby/score.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Clock } from '../../core/ports.ts';
import { LETTER_SHARES, type LobbyLayout } from '../../scene/lobbyLayout.ts';
import { cssVariables } from '../common/cssVariables.ts';
import { FittedLine } from '../common/Fitted.tsx';
import { RichText } from '../common/RichText.tsx';
import { useTranslator } from '../common/translator.ts';
import { useExtentOf } from '../common/useExtentOf.ts';
import { AroundCards } from './AroundCards.tsx';
import { CutInBand } from './CutInBand.tsx';
import { HandicapTag } from './HandicapTag.tsx';
import { ScoreBar } from './ScoreBar.tsx';
import styles from './LobbyCaptions.module.css';

/** How to join, while viewers can. */
export function QueueLine({
  score: { queue: count, joinWord: word, isForSubscribers },
}: {
  score: Score;
}): ReactElement | null {
  const invitation = isForSubscribers ? 'score.queueForSubscribers' : 'score.queue';
  return count === null ? null : (
    <p className={styles.queue}>
      <RichText id={count < LIMITS.queueSize ? invitation : 'score.queueFull'} values={{ count, word }} />
    </p>
  );
}

/** Of a player's wins, beside the letters of their name. */
const WINS_SIZE = 0.62;

/** `width` is in ems. */
function PlayerName({ name, wins, width }: { name: string; wins: number; width: number }): ReactElement {
  const { t } = useTranslator();
  const winsText = wins > 0 ? t('score.wins', { count: wins }) : '';
  const winsWidth = useExtentOf()(winsText).width;
  const room = width - 0.5 - (winsText ? (winsWidth + 1.1) * WINS_SIZE : 0);
  return (
    <>
      <FittedLine text={name} width={room} height={0.98} />
      {winsText && <b style={{ fontSize: `${WINS_SIZE}em` }}>{winsText}</b>}
    </>
  );
}

interface LobbyCaptionsProps {
  show: Show;
  lobby: ShownLobby;
  layout: LobbyLayout;
  score: Score | null;
  clock: Clock;
}

/** What stands around a lobby's cards, on both pages: the teams' panels, the score, each player's name and wins, and the handicaps. */
export function LobbyCaptions({ show, lobby, layout, score, clock }: LobbyCaptionsProps): ReactElement {
  const { t } = useTranslator();
  const { measures, panels, seatWidth } = layout;
  const landedAt = (seat: number): number =>
    Math.max(
      ...show.slots.map((slot, place) =>
        Math.floor(place / lobby.cardsEach) === seat && isRolling(slot) ? turnTimeOf(show, place) + LANDING_MS : 0,
      ),
    );
  const letters = { name: measures.name * LETTER_SHARES.name, handicap: measures.handicap * LETTER_SHARES.handicap };
  const style = cssVariables({ ...measures, 'name-size': letters.name, 'handicap-size': letters.handicap });
  return (
    <>
      <CutInBand show={show} clock={clock} />
      <AroundCards show={show} clock={clock} className={styles.captions} style={style}>
        {panels.map((panel, team) => (
          <div key={team} className={styles.panel} data-team={team} style={cssVariables({ ...panel })} />
        ))}

        {score && (
          <div className={styles.score} style={cssVariables({ y: layout.scoreY })}>
            <ScoreBar score={score} />
          </div>
        )}
        {!layout.isStacked && (
          <p className={styles.versus} style={cssVariables({ y: panels[0]?.y ?? 0 })} aria-hidden>
            {t('score.versus')}
          </p>
        )}
        {lobby.seats.map(({ name, team, handicap }, seat) => (
          <div
            key={seat}
            className={styles.seat}
            style={cssVariables({ ...layout.seats[seat], width: seatWidth, height: layout.height })}
          >
            {/* The list of cards has the name for screen readers. */}
            <p className={styles.name} data-team={team} data-won={score?.winner === team} aria-hidden>
              <PlayerName name={name} wins={score?.seats[seat] ?? 0} width={seatWidth / letters.name} />
            </p>
            {handicap && (
              <HandicapTag
                handicap={handicap}
                clock={clock}
                shownAt={landedAt(seat)}
                width={seatWidth / letters.handicap}
                className={styles.handicap}
              />
            )}
          </div>
        ))}
        {score && (
          <div className={styles.foot}>
            <QueueLine score={score} />
          </div>
        )}
      </AroundCards>
    </>
  );
}
