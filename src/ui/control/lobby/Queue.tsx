import { atom, useAtomValue, useSetAtom } from 'jotai';
import type { ReactElement } from 'react';
import { hasPlayedBy, queueSlice, waitingAtom } from '../../../core/formats/lobby/queue.ts';
import { LIMITS } from '../../../core/limits.ts';
import { isChatOnAtom } from '../../../core/play/chat/settings.ts';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { ActionButton } from '../actions/ActionButton.tsx';
import { chatSummaryAtom } from '../chat/chatState.ts';
import { Checkbox } from '../kit/Checkbox.tsx';
import { dialogAtom } from '../openDialog.ts';
import { usePage } from '../page.ts';
import styles from './Lobby.module.css';

const rowsAtom = atom((get) => {
  const hasPlayed = hasPlayedBy(get, Date.now());
  return get(waitingAtom).map((viewer) => ({ ...viewer, hasPlayed: hasPlayed(viewer) }));
});

export function Queue(): ReactElement {
  const { send } = usePage();
  const setDialog = useSetAtom(dialogAtom);
  const { isOpen, order } = useAtomValue(queueSlice.atom);
  const rows = useAtomValue(rowsAtom);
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
      {heading}
      <div className={`row ${styles.checks}`}>
        <Checkbox checked={isOpen} onChange={(checked) => send({ type: 'set-queue', settings: { isOpen: checked } })}>
          {t('queue.isOpen')}
        </Checkbox>
        <Checkbox
          checked={order === 'lot'}
          onChange={(isByLot) => send({ type: 'set-queue', settings: { order: isByLot ? 'lot' : 'arrival' } })}
        >
          {t('queue.byLot')}
        </Checkbox>
        <p className="hint">{chatSummary}</p>
      </div>
      {rows.length >= LIMITS.queueSize && <p className="error">{t('refusal.queue-full', counts)}</p>}
      <ul aria-label={t('queue.list')}>
        {rows.map(({ id, name, hasPlayed }) => (
          <li key={id}>
            <button
              type="button"
              className="chip"
              title={t('queue.drop', { name })}
              onClick={() => send({ type: 'drop-from-queue', playerIds: [id] })}
            >
              <bdi>{name}</bdi> {hasPlayed && <span className="hint">{t('queue.played')}</span>}
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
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
