import { useAtomValue, useSetAtom } from 'jotai';
import type { ReactElement } from 'react';
import { TEAMS } from '../../../core/draw/seats.ts';
import {
  drawnSeatsAtom,
  hasLeft,
  lineUpAtom,
  lobbySettingsAtom,
  lockedIdsAtom,
  presentAtom,
  type Entrant,
} from '../../../core/formats/lobby/lobby.ts';
import { sidesAtom } from '../../../core/formats/lobby/series.ts';
import { isRunningAtom } from '../../../core/play/run.ts';
import { rostersAtom } from '../../../core/roster/library.ts';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { ActionButton } from '../actions/ActionButton.tsx';
import { dialogAtom } from '../openDialog.ts';
import { usePage } from '../page.ts';
import { accountText, boxText } from '../players/words.ts';
import { rosterName } from '../rosterName.ts';
import { SideName } from './SideName.tsx';
import styles from './Lobby.module.css';

function RosterOf({ player: { id: playerId, name, rosterId } }: { player: Entrant }): ReactElement {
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

function PlayerRow({ player }: { player: Entrant }): ReactElement {
  const { send, client } = usePage();
  const setDialog = useSetAtom(dialogAtom);
  const { id, name, team, identities, gameName, boxCode, isBlocked } = player;
  const edit = (): void => setDialog({ name: 'players', playerId: id });
  const isLocked = useAtomValue(lockedIdsAtom).includes(id);
  const seat = useAtomValue(drawnSeatsAtom).find((own) => own.player.id === id);
  const { mostRerolls } = useAtomValue(lobbySettingsAtom);
  const otherTeam = team === 0 ? 1 : 0;
  const move = t('lobby.move', { name, team: t(`team.${otherTeam}`) });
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
        <button
          type="button"
          className="button"
          aria-label={move}
          title={move}
          onClick={() => send({ type: 'set-teams', places: [{ playerId: id, team: otherTeam }] })}
        >
          <Icon name="swap" />
        </button>
      </span>
    </li>
  );
}

export function Teams(): ReactElement {
  const [players, present, sides] = [useAtomValue(lineUpAtom), useAtomValue(presentAtom), useAtomValue(sidesAtom)];
  const drawnFor = useAtomValue(drawnSeatsAtom).map(({ player }) => player);
  const isOnStage = ({ id, team }: Entrant): boolean => drawnFor.some((own) => own.id === id && own.team === team);
  const isSame = drawnFor.length === present.length && present.every(isOnStage);
  const hasChanged = !useAtomValue(isRunningAtom) && drawnFor.length > 0 && !isSame;

  return (
    <div className={`${styles.box} ${styles.teams}`}>
      <div className={styles.sides}>
        {TEAMS.map((team) => (
          <div key={team} data-team={team}>
            <SideName key={sides[team].id} side={sides[team]} team={team} />
            <ul aria-label={t(`team.${team}`)}>
              {players.map((player) => player.team === team && <PlayerRow key={player.id} player={player} />)}
            </ul>
          </div>
        ))}
      </div>
      <div className="row">
        <ActionButton action="shuffle-teams">{t('action.shuffle-teams')}</ActionButton>
        <ActionButton action="swap-sides" hint={t('lobby.swapSidesHint')}>
          {t('action.swap-sides')}
        </ActionButton>
        {hasChanged && <p className="hint">{t('lobby.changed')}</p>}
      </div>
    </div>
  );
}
