import { useAtomValue } from 'jotai';
import { useState, type ReactElement } from 'react';
import type { Player } from '../../../core/play/players/player.ts';
import { lookUp } from '../../../core/roster/finder/guess.ts';
import { catalogAtom, resolve } from '../../../core/roster/library.ts';
import type { Command } from '../../../core/session/commands.ts';
import { t } from '../../../io/messages/t.ts';
import { unitName } from '../../../io/messages/unitName.ts';
import { Icon } from '../../common/Icon.tsx';
import { Section } from '../kit/Dialog.tsx';
import { Input } from '../kit/fields.tsx';
import { wordedCardsAtom } from '../language/wordedCards.ts';
import styles from './Players.module.css';

const MOST_OFFERED = 8;

/** The characters that a player is never dealt. */
export function Lacks({
  player: { id: playerId, lacks = [] },
  send,
}: {
  player: Player;
  send(command: Command): boolean;
}): ReactElement {
  const [catalog, cards] = [useAtomValue(catalogAtom), useAtomValue(wordedCardsAtom)];
  const [typed, setTyped] = useState('');
  const offered = typed.trim() ? lookUp(typed, catalog).filter(({ id }) => !lacks.includes(id)) : [];
  const setLack = (characterId: string, isLacked: boolean): boolean =>
    send({ type: 'set-lack', playerId, characterId, isLacked });
  return (
    <Section title={t('players.lacks', { count: lacks.length })}>
      {lacks.length > 0 && (
        <div className={styles.chips}>
          {resolve(cards, lacks).map((character) => (
            <button
              key={character.id}
              type="button"
              className="chip"
              aria-label={t('players.hasIt', { name: unitName(character) })}
              title={t('players.hasIt', { name: unitName(character) })}
              onClick={() => setLack(character.id, false)}
            >
              {unitName(character)} <Icon name="close" />
            </button>
          ))}
        </div>
      )}
      <div className="row">
        <Input label={t('players.addLack')} type="search" value={typed} onChange={setTyped} />
      </div>
      {offered.length > 0 && (
        <div className={styles.chips}>
          {offered.slice(0, MOST_OFFERED).map((character) => (
            <button
              key={character.id}
              type="button"
              className="button"
              onClick={() => setLack(character.id, true) && setTyped('')}
            >
              {unitName(character)}
            </button>
          ))}
        </div>
      )}
    </Section>
  );
}
