import { memo, type ReactElement } from 'react';
import type { Player } from '../../../core/play/players/player.ts';
import type { Command } from '../../../core/session/commands.ts';
import { t } from '../../../io/messages/t.ts';
import { Icon, type IconName } from '../../common/Icon.tsx';
import { usePage } from '../page.ts';
import lobbyStyles from './Lobby.module.css';
import styles from './Night.module.css';

interface QueueRowProps {
  player: Player;
  /** Left out where the turn is by lot. */
  place: number | undefined;
  hasPlayed: boolean;
  /** The ids of those whose places it can move to. */
  firstId: string | undefined;
  beforeId: string | undefined;
  afterId: string | undefined;
}

/** In a raid the queue changes ten times a second, and few of its rows do. */
export const QueueRow = memo(function QueueRow(props: QueueRowProps): ReactElement {
  const { player, place, hasPlayed, firstId, beforeId, afterId } = props;
  const { id: playerId, name, gameName, boxCode, queued } = player;
  const { send } = usePage();
  const moveTo = (toPlaceOf = playerId): Command | null =>
    toPlaceOf === playerId ? null : { type: 'move-in-queue', playerId, toPlaceOf };
  const tools: [IconName, string, Command | null][] = [
    ['top', t('queue.toFront', { name }), moveTo(firstId)],
    ['up', t('queue.moveUp', { name }), moveTo(beforeId)],
    ['down', t('queue.moveDown', { name }), moveTo(afterId)],
    ['ban', t('queue.block', { name }), { type: 'set-blocked', playerId, isBlocked: true }],
    ['close', t('queue.drop', { name }), { type: 'drop-from-queue', playerIds: [playerId] }],
  ];
  const facts = [
    queued?.isSubscriber && t('queue.subscriber'),
    boxCode && t('queue.hasBox'),
    hasPlayed && t('queue.played'),
  ].filter(Boolean);
  return (
    <>
      <span className={styles.who} data-place={place ?? '·'}>
        <bdi>{name}</bdi>
        {gameName && <bdi className={lobbyStyles.gameName}>{gameName}</bdi>}
        {facts.length > 0 && <span className="hint">{facts.join(' · ')}</span>}
      </span>
      <span className={lobbyStyles.tools}>
        {tools.map(([icon, label, command]) => (
          <button
            key={icon}
            type="button"
            className="button"
            aria-label={label}
            title={label}
            disabled={!command}
            onClick={() => command && send(command)}
          >
            <Icon name={icon} />
          </button>
        ))}
      </span>
    </>
  );
});
