import { useAtomValue, useSetAtom } from 'jotai';
import type { ReactElement } from 'react';
import { certainAtom, queueSlice, SUBSCRIBER_RULES, ticketsAtom } from '../../../core/formats/lobby/queue.ts';
import { LIMITS } from '../../../core/limits.ts';
import { isChatOnAtom } from '../../../core/play/chat/settings.ts';
import { t } from '../../../io/messages/t.ts';
import { ActionButton } from '../actions/ActionButton.tsx';
import { chatSummaryAtom } from '../chat/chatState.ts';
import { Checkbox } from '../kit/Checkbox.tsx';
import { Select } from '../kit/fields.tsx';
import { LongList } from '../kit/LongList.tsx';
import { dialogAtom } from '../openDialog.ts';
import { usePage } from '../page.ts';
import { QueueRow } from './QueueRow.tsx';
import styles from './Lobby.module.css';
import nightStyles from './Night.module.css';

export function Queue(): ReactElement {
  const { send } = usePage();
  const setDialog = useSetAtom(dialogAtom);
  const { isOpen, order, subscribers } = useAtomValue(queueSlice.atom);
  const rows = useAtomValue(ticketsAtom);
  const certainCount = useAtomValue(certainAtom).length;
  const isChatOn = useAtomValue(isChatOnAtom);
  const chatSummary = useAtomValue(chatSummaryAtom);
  const counts = { count: rows.length, most: LIMITS.queueSize };
  const heading = <h2 className={styles.heading}>{t('queue.title', counts)}</h2>;

  if (!isChatOn && rows.length === 0)
    return (
      <div className={`${styles.box} ${styles.queue}`}>
        {heading}
        <div className="row">
          <p className="hint grow">{t('queue.chatOff')}</p>
          <button type="button" className="button" onClick={() => setDialog({ name: 'setup', tab: 'chat' })}>
            {t('queue.connect')}
          </button>
        </div>
      </div>
    );
  return (
    <div className={`${styles.box} ${styles.queue}`}>
      <div className={`row ${styles.headed}`}>
        {heading}
        <p className="hint">{chatSummary}</p>
      </div>
      <div className={`row ends ${styles.checks}`}>
        <Checkbox checked={isOpen} onChange={(checked) => send({ type: 'set-queue', settings: { isOpen: checked } })}>
          {t('queue.isOpen')}
        </Checkbox>
        <Checkbox
          checked={order === 'lot'}
          onChange={(isByLot) => send({ type: 'set-queue', settings: { order: isByLot ? 'lot' : 'arrival' } })}
        >
          {t('queue.byLot')}
        </Checkbox>
        <Select
          label={t('queue.subscribers')}
          value={subscribers}
          options={SUBSCRIBER_RULES.map((rule) => [rule, t(`queue.subscribersAre.${rule}`)])}
          onChange={(rule) => send({ type: 'set-queue', settings: { subscribers: rule } })}
        />
      </div>
      {rows.length >= LIMITS.queueSize && <p className="error">{t('refusal.queue-full', counts)}</p>}
      <div className={nightStyles.waiting}>
        {rows.length === 0 && <p className="hint">{t('refusal.queue-empty')}</p>}
        <LongList label={t('queue.list')} items={rows} rowPx={40} spareRows={8} className={nightStyles.tickets}>
          {({ player, hasPlayed }, place) => (
            <QueueRow
              player={player}
              hasPlayed={hasPlayed}
              place={place < certainCount ? place + 1 : undefined}
              firstId={rows[0]?.player.id}
              beforeId={rows[place - 1]?.player.id}
              afterId={rows[place + 1]?.player.id}
            />
          )}
        </LongList>
      </div>
      <div className="row">
        {(['fill-seats', 'swap-viewers', 'clear-queue'] as const).map((action) => (
          <ActionButton key={action} action={action} hint={t(`queue.hint.${action}`)}>
            {t(`action.${action}`)}
          </ActionButton>
        ))}
      </div>
    </div>
  );
}
