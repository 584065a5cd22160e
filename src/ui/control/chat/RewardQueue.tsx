import { atom, useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { redemptionsAtom } from '../../../core/session/chat/rewards.ts';
import { holdOf, obstacleOf } from '../../../core/session/chat/rewardTiming.ts';
import { explain, t } from '../../../io/messages/t.ts';
import { RichText } from '../../common/RichText.tsx';
import { ConfirmButton } from '../kit/ConfirmButton.tsx';
import { usePage } from '../page.ts';
import rowStyles from '../kit/rows.module.css';
import styles from './Chat.module.css';

/** Those that are still to come stand before those that are held. */
const rowsAtom = atom((get) =>
  get(redemptionsAtom)
    .map((redemption) => ({ ...redemption, hold: holdOf(get, redemption), obstacle: obstacleOf(get, redemption) }))
    .sort((a, b) => Number(Boolean(a.failure)) - Number(Boolean(b.failure))),
);

/** What viewers have paid for, and what each is waiting or is held for. */
export function RewardQueue(): ReactElement {
  const { send } = usePage();
  const rows = useAtomValue(rowsAtom);
  return (
    <section className={styles.queue}>
      <h2>{t('rewards.waiting', { count: rows.length })}</h2>
      <ul className={rowStyles.rows} aria-label={t('rewards.queue')}>
        {rows.map(({ id, viewerName: viewer, title, failure, hold, obstacle }, index) => (
          <li key={id} data-index={index}>
            <div className={rowStyles.text}>
              <span>
                <RichText id="chat.log.redeemed" values={{ viewer, text: title }} />
              </span>
              {failure ? (
                <span className="error">{t('rewards.held', { reason: explain(failure) })}</span>
              ) : (
                <span className="hint">{hold ? explain(hold) : t('rewards.soon')}</span>
              )}
            </div>
            <button
              type="button"
              className="button"
              disabled={obstacle !== null}
              title={obstacle ? explain(obstacle) : undefined}
              onClick={() => send({ type: 'mark-reward', redemptionId: id, failure: null })}
            >
              {t('rewards.now')}
            </button>
            <ConfirmButton
              label={t('rewards.drop')}
              question={t('rewards.confirmDrop')}
              onConfirm={() => send({ type: 'drop-reward', redemptionId: id })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
