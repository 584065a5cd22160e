import type { ReactElement } from 'react';
import { TEAMS, type Team } from '../../core/draw/seats.ts';
import type { UpNext as LineUp } from '../../core/formats/lobby/night/upNext.ts';
import type { Score } from '../../core/formats/lobby/score.ts';
import type { Clock } from '../../core/ports.ts';
import type { Style } from '../../core/session/style.ts';
import { sideName } from '../../io/messages/sideName.ts';
import { cssVariables } from '../common/cssVariables.ts';
import { FittedLine } from '../common/Fitted.tsx';
import { Icon } from '../common/Icon.tsx';
import { RichText } from '../common/RichText.tsx';
import { useTranslator } from '../common/translator.ts';
import { useSecondsUntil } from '../common/useSecondsUntil.ts';
import { QueueLine } from '../stage/LobbyCaptions.tsx';
import { ScoreBar } from '../stage/ScoreBar.tsx';
import { RoomCode } from './RoomCode.tsx';
import styles from './UpNext.module.css';

type Seat = LineUp['seats'][number];

/** In ems of a name. */
const NAME_ROOM = { width: 7.8, height: 1.25 };

function Countdown({ call: { at, endsAt }, clock }: { call: NonNullable<Seat['call']>; clock: Clock }): ReactElement {
  const seconds = useSecondsUntil(clock, endsAt);
  return (
    <>
      <span className={styles.time} style={cssVariables({ share: Math.min(1, (seconds * 1000) / (endsAt - at)) })} />
      <b className={styles.mark}>{seconds}</b>
    </>
  );
}

function Plate({ seat: { name, isReady, call }, clock }: { seat: Seat; clock: Clock }): ReactElement {
  const { t } = useTranslator();
  return (
    <li data-called={call !== undefined}>
      <span className={styles.name}>
        <FittedLine text={name} {...NAME_ROOM} />
      </span>
      {call && <Countdown call={call} clock={clock} />}
      {isReady && (
        <b className={styles.mark} data-ready>
          <Icon name="check" />
          <span className="for-readers">{t('upNext.ready')}</span>
        </b>
      )}
    </li>
  );
}

function Side({
  upNext: { seats, seatCount, names },
  team,
  clock,
}: {
  upNext: LineUp;
  team: Team;
  clock: Clock;
}): ReactElement {
  const { t } = useTranslator();
  const [own, name] = [seats.filter((seat) => seat.team === team), sideName(names[team], team, t)];
  const freeCount = Math.min(seatCount - seats.length, Math.ceil(seatCount / TEAMS.length) - own.length);
  return (
    <div className={styles.side} data-team={team}>
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <ul aria-label={name}>
        {own.map((seat) => (
          <Plate key={seat.name} seat={seat} clock={clock} />
        ))}
        {Array.from({ length: Math.max(0, freeCount) }, (_, place) => (
          <li key={place} className={styles.free}>
            {t('upNext.free')}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Status({
  upNext: { seats, drawsAt, readyWord },
  clock,
}: {
  upNext: LineUp;
  clock: Clock;
}): ReactElement | null {
  const seconds = useSecondsUntil(clock, drawsAt ?? 0);
  if (!drawsAt && !seats.some(({ call }) => call)) return null;
  return (
    <p className={styles.status}>
      <RichText id={drawsAt ? 'upNext.drawsIn' : 'upNext.typeReady'} values={{ seconds, word: readyWord }} />
    </p>
  );
}

interface UpNextProps {
  upNext: LineUp;
  score: Score | null;
  room: string | null;
  style: Style;
  clock: Clock;
}

/** The next match before its draw: who is up, who is next, and how to join. It stands where the cards will. */
export function UpNext({ upNext, score, room, style, clock }: UpNextProps): ReactElement {
  const { t } = useTranslator();
  const { next, others, boxWord } = upNext;
  return (
    <section
      className={styles.upNext}
      style={cssVariables({ scale: style.scale })}
      data-position={style.position}
      data-theme={style.theme}
      aria-label={t('upNext.title')}
    >
      {score?.champion === null && score.teams.some((wins) => wins > 0) && <ScoreBar score={score} />}
      <div className={styles.board}>
        <header>
          <h2>{t('upNext.title')}</h2>
          <Status upNext={upNext} clock={clock} />
        </header>
        <div className={styles.sides}>
          <Side upNext={upNext} team={0} clock={clock} />
          <p className={styles.versus} aria-hidden>
            {t('score.versus')}
          </p>
          <Side upNext={upNext} team={1} clock={clock} />
        </div>
        {next.length > 0 && (
          <p className={styles.next}>
            <b>{t('upNext.then')}</b>{' '}
            {next.map((name) => (
              <bdi key={name}>{name}</bdi>
            ))}{' '}
            {others > 0 && <bdi dir="ltr">+{others}</bdi>}
          </p>
        )}
        <footer>
          {room && <RoomCode code={room} />}
          {score && <QueueLine score={score} />}
          {boxWord && (
            <p>
              <RichText id="upNext.bringBox" values={{ word: boxWord }} />
            </p>
          )}
        </footer>
      </div>
    </section>
  );
}
