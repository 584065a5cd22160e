import { atom, useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { actionForCall } from '../../../core/session/calls.ts';
import { holdOf } from '../../../core/session/chat/nextReward.ts';
import { redemptionsAtom } from '../../../core/session/chat/rewards.ts';
import { explain, t } from '../../../io/messages/t.ts';
import { RichText } from '../../common/RichText.tsx';
import { ConfirmButton } from '../kit/ConfirmButton.tsx';
import { usePage } from '../page.ts';
import rowStyles from '../kit/rows.module.css';
import styles from './Chat.module.css';

const rowsAtom = atom((get) =>
  get(redemptionsAtom).map((redemption) => ({
    ...redemption,
    hold: holdOf(get, redemption),
    isPossible: !get(actionForCall(get, redemption.call).guard),
  })),
);

/** What viewers have paid for, and what each is waiting for. */
export function RewardQueue(): ReactElement {
  const { send } = usePage();
  const rows = useAtomValue(rowsAtom);
  return (
    <section className={styles.queue}>
      <h2>{t('rewards.waiting', { count: rows.length })}</h2>
      <ul className={rowStyles.rows} aria-label={t('rewards.queue')}>
        {rows.map(({ id, viewerName: viewer, title, hold, isPossible }, index) => (
          <li key={id} data-index={index}>
            <div className={rowStyles.text}>
              <span>
                <RichText id="chat.log.redeemed" values={{ viewer, text: title }} />
              </span>
              <span className="hint">{hold ? explain(hold) : t('rewards.soon')}</span>
            </div>
            <button
              type="button"
              className="button"
              disabled={!isPossible}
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
