import { useAtomValue, useSetAtom } from 'jotai';
import type { ReactElement, ReactNode } from 'react';
import { drawnSeatsAtom, hasLeft, lobbySettingsAtom, lockedIdsAtom } from '../../../core/formats/lobby/lobby.ts';
import type { Player } from '../../../core/play/players/player.ts';
import { rostersAtom } from '../../../core/roster/library.ts';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { ActionButton } from '../actions/ActionButton.tsx';
import { dialogAtom } from '../openDialog.ts';
import { usePage } from '../page.ts';
import { accountText, boxText } from '../players/words.ts';
import { rosterName } from '../rosterName.ts';
import styles from './Lobby.module.css';

function RosterOf({ player: { id: playerId, name, rosterId } }: { player: Player }): ReactElement {
  const { send } = usePage();
  const rosters = useAtomValue(rostersAtom);
  return (
    <select
      className="field"
      aria-label={t('lobby.rosterOf', { name })}
      title={t('lobby.rosterHint')}
      value={rosterId ?? ''}
      data-own={rosterId !== undefined}
      onChange={({ target }) => send({ type: 'set-player-roster', playerId, rosterId: target.value || null })}
    >
      <option value="">{t('lobby.sharedRoster')}</option>
      {rosterId && !rosters.some(({ id }) => id === rosterId) && (
        <option value={rosterId}>{t('lobby.rosterGone')}</option>
      )}
      {rosters.map((roster) => (
        <option key={roster.id} value={roster.id}>
          {rosterName(roster)}
        </option>
      ))}
    </select>
  );
}

/** `children` stand after its own buttons. */
export function PlayerRow({ player, children }: { player: Player; children?: ReactNode }): ReactElement {
  const { send, client } = usePage();
  const setDialog = useSetAtom(dialogAtom);
  const { id, name, identities, gameName, boxCode, isBlocked } = player;
  const edit = (): void => setDialog({ name: 'players', playerId: id });
  const isLocked = useAtomValue(lockedIdsAtom).includes(id);
  const seat = useAtomValue(drawnSeatsAtom).find((own) => own.player.id === id);
  const { mostRerolls } = useAtomValue(lobbySettingsAtom);
  const inChat = identities.map(accountText);

  return (
    <li>
      <button
        type="button"
        className={styles.names}
        title={[name, gameName ?? [], ...inChat].flat().join('\n')}
        onClick={edit}
      >
        <bdi>{name}</bdi> {gameName && <bdi className={styles.gameName}>{gameName}</bdi>}
      </button>
      {hasLeft(player) ? (
        <button
          type="button"
          className={`chip ${styles.left}`}
          title={isBlocked ? undefined : t('lobby.bringBack', { name })}
          onClick={isBlocked ? edit : () => send({ type: 'add-player', who: name })}
        >
          {t(isBlocked ? 'players.blocked' : 'lobby.left')}
        </button>
      ) : boxCode ? (
        <button type="button" className={`button ${styles.ownBox}`} onClick={edit}>
          {boxText(client.store.get, player)}
        </button>
      ) : (
        <RosterOf player={player} />
      )}
      <span className={styles.tools}>
        <ActionButton action="reroll-player" playerId={id} label={t('lobby.reroll', { name })}>
          <Icon name="reroll" />
          {mostRerolls !== null && <small>{Math.max(0, mostRerolls - (seat?.rerolls ?? 0))}</small>}
        </ActionButton>
        <ActionButton
          action={isLocked ? 'unlock-player' : 'lock-player'}
          playerId={id}
          className={isLocked ? 'gold' : ''}
          label={t(isLocked ? 'lobby.unlock' : 'lobby.lock', { name })}
        >
          <Icon name="lock" />
        </ActionButton>
        <ActionButton action="swap-player" playerId={id} label={t('lobby.swap', { name })}>
          <Icon name="next" />
        </ActionButton>
        {children}
      </span>
    </li>
  );
}
