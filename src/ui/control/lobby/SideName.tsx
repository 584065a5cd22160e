import { useState, type ReactElement } from 'react';
import type { Team } from '../../../core/draw/seats.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { Sides } from '../../../core/play/match.ts';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { usePage } from '../page.ts';
import styles from './Lobby.module.css';

/** A team's heading, in which its side is named. */
export function SideName({ side: { id, name }, team }: { side: Sides[Team]; team: Team }): ReactElement {
  const { send } = usePage();
  const [typed, setTyped] = useState<string | null>(null);
  const teamName = t(`team.${team}`);

  function rename(): void {
    if (typed !== null && typed !== name) send({ type: 'rename-side', sideId: id, name: typed });
    setTyped(null);
  }

  return (
    <label className={`${styles.heading} ${styles.side}`}>
      <input
        aria-label={t('lobby.sideName', { team: teamName })}
        autoComplete="off"
        spellCheck={false}
        maxLength={LIMITS.sideNameLength}
        placeholder={teamName}
        value={typed ?? name}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={rename}
        onKeyDown={({ key }) => key === 'Enter' && rename()}
      />
      {name && <small>{teamName}</small>}
      <Icon name="edit" />
    </label>
  );
}
