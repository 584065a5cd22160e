import type { ReactElement } from 'react';
import type { Team } from '../../../core/draw/seats.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { Sides } from '../../../core/play/match.ts';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { useTyped } from '../kit/useTyped.ts';
import { usePage } from '../page.ts';
import lobbyStyles from './Lobby.module.css';
import styles from './SideName.module.css';

/** A team's heading, in which its side is named. */
export function SideName({ side: { id, name }, team }: { side: Sides[Team]; team: Team }): ReactElement {
  const { send } = usePage();
  const typing = useTyped(name, (typed) => send({ type: 'rename-side', sideId: id, name: typed }));
  const teamName = t(`team.${team}`);

  return (
    <label className={`${lobbyStyles.heading} ${styles.side}`}>
      <input
        aria-label={t('lobby.sideName', { team: teamName })}
        autoComplete="off"
        spellCheck={false}
        maxLength={LIMITS.sideNameLength}
        placeholder={teamName}
        {...typing}
        onChange={({ target }) => typing.onChange(target.value)}
      />
      {name && <small>{teamName}</small>}
      <Icon name="edit" />
    </label>
  );
}
