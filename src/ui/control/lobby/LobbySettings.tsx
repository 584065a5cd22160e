import { useAtomValue, useSetAtom } from 'jotai';
import type { ReactElement } from 'react';
import { rotationGuard } from '../../../core/formats/lobby/contests.ts';
import { lobbySettingsAtom, type LobbySettings as Settings } from '../../../core/formats/lobby/lobby.ts';
import { explain, t } from '../../../io/messages/t.ts';
import { ActionButton } from '../actions/ActionButton.tsx';
import { Checkbox } from '../kit/Checkbox.tsx';
import { Select } from '../kit/fields.tsx';
import { dialogAtom } from '../openDialog.ts';
import { usePage } from '../page.ts';
import styles from './Lobby.module.css';

export function LobbySettings(): ReactElement {
  const { send } = usePage();
  const setDialog = useSetAtom(dialogAtom);
  const { cardsEach, mostRerolls, bestOf, noRepeats } = useAtomValue(lobbySettingsAtom);
  const refusal = useAtomValue(rotationGuard);
  const change = (settings: Partial<Settings>): boolean => send({ type: 'set-lobby', settings });
  return (
    <div className={`${styles.box} ${styles.series}`}>
      <div className="row">
        <Select
          label={t('lobby.series')}
          value={bestOf}
          disabled={refusal !== null}
          title={refusal ? explain(refusal) : undefined}
          options={[null, 1, 3, 5, 7, 9].map((count) => [
            count,
            count ? t('score.bestOf', { count }) : t('lobby.noEnd'),
          ])}
          onChange={(count) => change({ bestOf: count })}
        />
        <Select
          label={t('lobby.cardsEach')}
          value={cardsEach}
          options={([2, 1] as const).map((count) => [count, String(count)])}
          onChange={(count) => change({ cardsEach: count })}
        />
        <Select
          label={t('lobby.mostRerolls')}
          value={mostRerolls}
          options={[null, 0, 1, 2, 3, 5].map((count) => [count, count === null ? t('common.noLimit') : String(count)])}
          onChange={(count) => change({ mostRerolls: count })}
        />
      </div>
      <Checkbox checked={noRepeats} onChange={(checked) => change({ noRepeats: checked })}>
        {t('lobby.noRepeats')}
      </Checkbox>
      <div className="row">
        <ActionButton action="new-series">{t('action.new-series')}</ActionButton>
        <button type="button" className="button" onClick={() => setDialog({ name: 'stats' })}>
          {t('stats.title')}
        </button>
        <button type="button" className="button" onClick={() => setDialog({ name: 'players' })}>
          {t('players.title')}
        </button>
      </div>
    </div>
  );
}
