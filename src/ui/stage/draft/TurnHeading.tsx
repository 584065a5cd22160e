import type { ReactElement } from 'react';
import type { ShownDraft } from '../../../core/formats/lobby/draft/shown.ts';
import type { Clock } from '../../../core/ports.ts';
import { isolated } from '../../../io/messages/isolated.ts';
import { cssVariables } from '../../common/cssVariables.ts';
import { FittedLine } from '../../common/Fitted.tsx';
import { Icon } from '../../common/Icon.tsx';
import { RichText } from '../../common/RichText.tsx';
import { useTranslator } from '../../common/translator.ts';
import { useSecondsUntil } from '../../common/useSecondsUntil.ts';
import styles from './Turn.module.css';

const HURRY_SECONDS = 5;
/** Of the heading's letters, in the board's ems. */
const LETTERS = 0.44;

function Timer({
  timer: { startsAt, endsAt },
  clock,
}: {
  timer: NonNullable<ShownDraft['timer']>;
  clock: Clock;
}): ReactElement {
  const whole = Math.round((endsAt - startsAt) / 1000);
  const seconds = Math.min(whole, useSecondsUntil(clock, endsAt));
  return (
    <b
      className={styles.timer}
      style={cssVariables({ share: seconds / whole })}
      role="timer"
      data-hurry={seconds <= HURRY_SECONDS}
    >
      {seconds}
    </b>
  );
}

interface TurnHeadingProps {
  draft: ShownDraft;
  isRevealing: boolean;
  /** In the board's ems. */
  width: number;
  clock: Clock;
}

/** Whose turn it is, and how long they have. */
export function TurnHeading({ draft, isRevealing, width, clock }: TurnHeadingProps): ReactElement {
  const { t } = useTranslator();
  const turn = draft.turns[draft.moves.length];
  const seat = isRevealing ? undefined : draft.seats[turn?.seat ?? -1];
  const text =
    turn && seat ? t(`draft.turn.${turn.move}`, { name: isolated(seat.name) }) : t(turn ? 'draft.title' : 'draft.done');
  return (
    <div className={styles.heading} style={{ fontSize: `${LETTERS}em` }} role="status">
      <p key={seat ? draft.moves.length : text} className={styles.turn} data-team={seat?.team}>
        {seat && <Icon name={turn?.move === 'ban' ? 'ban' : 'check'} />}
        <FittedLine text={text} width={width / LETTERS - 5.4} height={1.3} font="poster" />
      </p>
      {seat && draft.timer && <Timer timer={draft.timer} clock={clock} />}
    </div>
  );
}

/** What to type, and every turn as a mark in its team's color. */
export function TurnTrack({
  draft: { turns, seats, moves, word },
  width,
}: Pick<TurnHeadingProps, 'draft' | 'width'>): ReactElement {
  const markWidth = Math.min(0.3, (width - (word ? 3.1 : 0)) / turns.length);
  return (
    <div className={styles.track}>
      {word && (
        <p dir="auto">
          <RichText id="draft.type" values={{ word }} />
        </p>
      )}
      <ol style={{ fontSize: `${markWidth}em` }} aria-hidden>
        {turns.map(({ seat, move }, place) => (
          <li key={place} data-team={seats[seat]?.team} data-when={Math.sign(place - moves.length)}>
            {move === 'ban' && <Icon name="close" />}
          </li>
        ))}
      </ol>
    </div>
  );
}
