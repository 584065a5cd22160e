import { useState, type ReactElement } from 'react';
import type { Player } from '../../../core/play/players/player.ts';
import { t } from '../../../io/messages/t.ts';
import { Checkbox } from '../kit/Checkbox.tsx';
import { ConfirmButton } from '../kit/ConfirmButton.tsx';
import { Panel, Section } from '../kit/Dialog.tsx';
import { Input } from '../kit/fields.tsx';
import { sendWithin } from '../kit/sendWithin.ts';
import { useAttempt } from '../kit/useAttempt.ts';
import { useTyped } from '../kit/useTyped.ts';
import { usePage } from '../page.ts';
import { Lacks } from './Lacks.tsx';
import { Merge } from './Merge.tsx';
import { accountText, boxText } from './words.ts';

export function PlayerEditor({ player, onBack }: { player: Player; onBack(): void }): ReactElement {
  const { id: playerId, identities, boxCode, isBlocked = false } = player;
  const { client } = usePage();
  const [error, attempt] = useAttempt();
  const send = sendWithin(attempt, client);
  const [code, setCode] = useState('');

  const edit = (change: { gameName?: string; boxCode?: string }): boolean =>
    send({ type: 'edit-player', playerId, edit: change });
  const name = useTyped(player.name, (typed) => send({ type: 'rename-player', playerId, name: typed }));
  const gameName = useTyped(player.gameName ?? '', (typed) => edit({ gameName: typed }));
  const isUnsaved = name.value !== player.name || gameName.value !== (player.gameName ?? '') || code !== '';

  const footer = (
    <>
      <p className="hint">{t('players.forgetHint')}</p>
      <ConfirmButton
        label={t('players.forget')}
        question={t('players.confirmForget', { name: player.name })}
        onConfirm={() => send({ type: 'forget-players', playerIds: [playerId] })}
      />
      <button type="button" className="button gold" onClick={onBack}>
        {t('common.back')}
      </button>
    </>
  );
  return (
    <Panel footer={footer} error={error}>
      <div className="row ends" data-unsaved={isUnsaved}>
        <Input label={t('players.name')} {...name} />
        <Input label={t('players.gameName')} {...gameName} />
      </div>
      {identities.length > 0 && (
        <div>
          <p className="hint">{identities.map(accountText).join(' · ')}</p>
          <Checkbox
            checked={isBlocked}
            onChange={(checked) => send({ type: 'set-blocked', playerId, isBlocked: checked })}
          >
            {t('players.block')}
          </Checkbox>
        </div>
      )}
      <Section title={t('players.box', { box: boxText(client.store.get, player) })}>
        <form
          className="row ends"
          onSubmit={(event) => {
            event.preventDefault();
            if (edit({ boxCode: code })) setCode('');
          }}
        >
          <Input label={t('players.boxCode')} spellCheck={false} value={code} onChange={setCode} />
          <button type="submit" className="button" disabled={!code.trim()}>
            {t('players.useCode')}
          </button>
          {boxCode && (
            <ConfirmButton
              isQuiet
              label={t('players.dropBox')}
              question={t('players.confirmDropBox')}
              onConfirm={() => edit({ boxCode: '' })}
            />
          )}
        </form>
      </Section>
      <Lacks player={player} send={send} />
      <Merge player={player} send={send} />
    </Panel>
  );
}
