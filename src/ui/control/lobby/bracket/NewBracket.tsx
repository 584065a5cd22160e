import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { bracketSettingsAtom, SEEDINGS } from '../../../../core/formats/lobby/bracket/bracket.ts';
import { LIMITS } from '../../../../core/limits.ts';
import { t } from '../../../../io/messages/t.ts';
import { ActionButton } from '../../actions/ActionButton.tsx';
import { Select } from '../../kit/fields.tsx';
import { usePage } from '../../page.ts';
import styles from '../Lobby.module.css';

/** `text` is what stands in Players, which may be more names than a lobby seats. */
export function BracketFromPlayers({ text }: { text: string }): ReactElement {
  return (
    <ActionButton action="new-bracket" text={text} className="paper">
      {t('bracket.fromPlayers')}
    </ActionButton>
  );
}

export function NewBracket({ text }: { text: string }): ReactElement {
  const { send } = usePage();
  const settings = useAtomValue(bracketSettingsAtom);
  const change = (changed: Partial<typeof settings>): boolean => send({ type: 'set-bracket', settings: changed });
  return (
    <div className={`${styles.box} ${styles.half}`}>
      <h2 className={styles.heading}>{t('bracket.title')}</h2>
      <p className="hint">{t('bracket.about', { most: LIMITS.bracketSize })}</p>
      <div className="row">
        <Select
          label={t('bracket.teamSize')}
          value={settings.teamSize}
          options={[1, 2, 3, 4].map((count) => [count, t('terms.teams', { first: count, second: count })])}
          onChange={(teamSize) => change({ teamSize })}
        />
        <Select
          label={t('bracket.seeding')}
          value={settings.seeding}
          options={SEEDINGS.map((seeding) => [seeding, t(`bracket.seedings.${seeding}`)])}
          onChange={(seeding) => change({ seeding })}
        />
        <Select
          label={t('bracket.bestOf')}
          value={settings.bestOf}
          options={[1, 3, 5, 7].map((count) => [count, t('score.bestOf', { count })])}
          onChange={(bestOf) => change({ bestOf })}
        />
      </div>
      <div className="row">
        <BracketFromPlayers text={text} />
        <ActionButton action="new-bracket" name="queue">
          {t('bracket.fromQueue')}
        </ActionButton>
      </div>
    </div>
  );
}
