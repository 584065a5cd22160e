import { atom, useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { awaitedAtom, countdownAtom } from '../../../core/formats/lobby/night/readyCheck.ts';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { useSecondsUntil } from '../../common/useSecondsUntil.ts';
import { usePage } from '../page.ts';
import styles from './Night.module.css';

export const hasReadyNoteAtom = atom((get) => get(awaitedAtom).length > 0 || get(countdownAtom) !== null);

/** Who has yet to answer, each with a way to answer for them, or else how long it is until the draw. */
export function ReadyNote(): ReactElement {
  const { client, send } = usePage();
  const [awaited, drawsAt] = [useAtomValue(awaitedAtom), useAtomValue(countdownAtom)];
  const seconds = useSecondsUntil(client.clock, drawsAt ?? Math.min(...awaited.map(({ endsAt }) => endsAt)));
  return (
    <div className={`row ${styles.awaited}`}>
      <span className="hint">{t(drawsAt === null ? 'night.waitingFor' : 'upNext.drawsIn', { seconds })}</span>
      {awaited.map(({ player: { id, name } }) => (
        <button
          key={id}
          type="button"
          className="chip"
          aria-label={t('night.markReady', { name })}
          title={t('night.markReady', { name })}
          onClick={() => send({ type: 'mark-ready', playerId: id })}
        >
          <bdi>{name}</bdi>
          <Icon name="clock" />
        </button>
      ))}
    </div>
  );
}
