import type { ReactElement } from 'react';
import { LOBBY_SIZE } from '../../../core/draw/seats.ts';
import { explain, t } from '../../../io/messages/t.ts';
import { ErrorLine } from '../kit/ErrorLine.tsx';
import { BracketFromPlayers } from './bracket/NewBracket.tsx';
import type { TypedPlayers } from './useTypedPlayers.ts';
import styles from './Lobby.module.css';

export const PLAYERS_ID = 'players';

export function PlayersField({ typed }: { typed: TypedPlayers }): ReactElement {
  return (
    <div className={`${styles.box} ${styles.players}`}>
      <label htmlFor={PLAYERS_ID} className={styles.heading}>
        {t('lobby.players')}
      </label>
      <textarea
        id={PLAYERS_ID}
        className="field"
        rows={LOBBY_SIZE}
        wrap="off"
        spellCheck={false}
        placeholder={t('lobby.playersHint', { most: LOBBY_SIZE })}
        aria-invalid={typed.fault !== null}
        value={typed.text}
        onChange={({ target }) => typed.type(target.value)}
        onBlur={typed.send}
      />
      {typed.renamed && (
        <p className={`hint ${styles.renamed}`} role="status">
          {t('lobby.renamed', { from: typed.renamed.from, to: typed.renamed.to })}
          <button type="button" className="button" onClick={typed.renamed.replace}>
            {t('lobby.someoneElse')}
          </button>
        </p>
      )}
      <ErrorLine text={typed.fault && explain(typed.fault)} />
      {typed.fault?.code === 'lobby-full' && <BracketFromPlayers text={typed.text} />}
    </div>
  );
}
