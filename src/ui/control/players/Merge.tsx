import { useAtomValue } from 'jotai';
import { useState, type ReactElement } from 'react';
import type { Player } from '../../../core/play/players/player.ts';
import { playersAtom } from '../../../core/play/players/players.ts';
import type { Command } from '../../../core/session/commands.ts';
import { t } from '../../../io/messages/t.ts';
import { ConfirmButton } from '../kit/ConfirmButton.tsx';
import { Section } from '../kit/Dialog.tsx';
import { Input } from '../kit/fields.tsx';
import { accountText, playerMatcher } from './words.ts';
import rowStyles from '../kit/rows.module.css';

const MOST_OFFERED = 5;

/** For one person who is there twice, as on two platforms. */
export function Merge({ player, send }: { player: Player; send(command: Command): boolean }): ReactElement {
  const players = useAtomValue(playersAtom);
  const [typed, setTyped] = useState('');
  const others = typed.trim()
    ? players
        .all()
        .filter(playerMatcher(typed))
        .filter(({ id }) => id !== player.id)
    : [];
  return (
    <Section title={t('players.merge')}>
      <p className="hint">{t('players.mergeHint')}</p>
      <div className="row">
        <Input label={t('players.findOther')} type="search" value={typed} onChange={setTyped} />
      </div>
      {typed.trim() && others.length === 0 && <p className="hint">{t('players.noMatch')}</p>}
      <ul className={rowStyles.rows}>
        {others.slice(0, MOST_OFFERED).map(({ id, name, identities }, place) => (
          <li key={id} data-index={place}>
            <div className={rowStyles.text}>
              <b>
                <bdi>{name}</bdi>
              </b>
              <span className="hint">{identities.map(accountText).join(' · ')}</span>
            </div>
            <ConfirmButton
              isQuiet
              label={t('players.mergeWith', { name })}
              question={t('players.confirmMerge')}
              onConfirm={() => send({ type: 'merge-players', playerId: player.id, otherId: id }) && setTyped('')}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
