import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { roomSlice } from '../../../core/formats/lobby/night/room.ts';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { useTyped } from '../kit/useTyped.ts';
import { usePage } from '../page.ts';
import styles from './Night.module.css';

export function RoomCode(): ReactElement {
  const { send, perform } = usePage();
  const { code, isShown } = useAtomValue(roomSlice.atom);
  const typing = useTyped(code, (text) => send({ type: 'set-room-code', text }));
  const action = isShown ? 'hide-room-code' : 'show-room-code';
  return (
    <div className={styles.room}>
      <label>
        <span className="hint">{t('night.roomCode')}</span>
        <input
          className="field"
          autoComplete="off"
          spellCheck={false}
          {...typing}
          onChange={({ target }) => typing.onChange(target.value)}
        />
      </label>
      {/* A code that is still being typed counts as the field is left, so this must take the press that leaves it. */}
      <button
        type="button"
        className={isShown ? 'button icon gold' : 'button icon'}
        aria-label={t(`action.${action}`)}
        title={t(`action.${action}`)}
        disabled={!typing.value.trim()}
        onClick={() => perform(action)}
      >
        <Icon name="eye" />
      </button>
    </div>
  );
}
