import { useState, type ReactElement } from 'react';
import { MOVE_MS } from '../../../core/formats/lobby/draft/draft.ts';
import type { ShownDraft } from '../../../core/formats/lobby/draft/shown.ts';
import type { Clock } from '../../../core/ports.ts';
import { namesOf, tierOf } from '../../../core/roster/character.ts';
import { isolated } from '../../../io/messages/isolated.ts';
import type { Size } from '../../../scene/layout.ts';
import type { Look } from '../../../scene/look.ts';
import { cssVariables } from '../../common/cssVariables.ts';
import { FittedLine, FittedName } from '../../common/Fitted.tsx';
import { useTranslator } from '../../common/translator.ts';
import { useHasCome } from '../../common/useWakeAt.ts';
import { PaintedCard } from './PaintedCard.tsx';
import styles from './MoveCutIn.module.css';

/** It is laid out in a box of so many of its own ems, of which its card is one wide. */
const BOX = { width: 3.3, height: 2 };

interface MoveCutInProps {
  draft: ShownDraft;
  board: Size;
  emPx: number;
  look: Look;
  clock: Clock;
}

/** The latest ban or pick has the screen for a moment. It plays from the move's own time, so a reload does not play it again. */
export function MoveCutIn({ draft, board, emPx, look, clock }: MoveCutInProps): ReactElement | null {
  const { t } = useTranslator();
  const [move, turn] = [draft.moves.at(-1), draft.turns[draft.moves.length - 1]];
  const [agoMs] = useState(() => clock.now() - (move?.at ?? 0));
  const [card, seat] = [draft.cards[move?.card ?? -1], draft.seats[turn?.seat ?? -1]];
  if (useHasCome(clock, (move?.at ?? -Infinity) + MOVE_MS) || !card || !turn || !seat) return null;
  const size = Math.min(board.width / BOX.width, board.height / BOX.height);
  const { title, name } = namesOf(card, look.names);
  const said = t(move?.isByLot ? `draft.byLot.${turn.move}` : `draft.turn.${turn.move}`, { name: isolated(seat.name) });
  return (
    <div
      className={styles.cutIn}
      style={{ ...cssVariables({ ago: `${agoMs}ms`, lasts: `${MOVE_MS}ms` }), fontSize: `${size}em` }}
      data-team={seat.team}
      data-move={turn.move}
      data-tier={tierOf(card)}
      aria-hidden
    >
      <div className={styles.band} />
      <div className={styles.card}>
        <PaintedCard card={card} look={look} widthPx={size * emPx} className={styles.face} />
        {turn.move === 'ban' && (
          <b className={styles.stamp}>
            <FittedLine text={t('draft.banned')} width={4.6} height={1.25} font="poster" />
          </b>
        )}
      </div>
      <div className={styles.words}>
        <p className={styles.who}>
          <FittedLine text={said} width={10} height={1.25} />
        </p>
        <p className={styles.title}>{title && <FittedLine text={title} width={13} height={1.2} />}</p>
        <p className={styles.name}>
          <FittedName text={name} width={5.8} height={2.4} font="poster" />
        </p>
      </div>
    </div>
  );
}
