import { dequal } from 'dequal/lite';
import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { TEAMS } from '../../../../core/draw/seats.ts';
import { draftSettingsAtom } from '../../../../core/formats/lobby/draft/draft.ts';
import {
  moveSchema,
  SHIPPED_ORDER_NAMES,
  SHIPPED_ORDERS,
  type TurnOrder,
} from '../../../../core/formats/lobby/draft/order.ts';
import { t } from '../../../../io/messages/t.ts';
import { Select } from '../../kit/fields.tsx';
import { usePage } from '../../page.ts';
import styles from './Draft.module.css';

const TURNS: TurnOrder = moveSchema.options.flatMap((move) => TEAMS.map((team) => ({ team, move })));
const SECONDS = [null, 10, 15, 20, 30, 45, 60];

function OrderEditor({ order, onChange }: { order: TurnOrder; onChange(order: TurnOrder): void }): ReactElement {
  return (
    <ol className={styles.turns} aria-label={t('draft.turns')}>
      {order.map((turn, place) => (
        <li key={place} data-team={turn.team}>
          <select
            className="field"
            aria-label={t('draft.turnNumber', { number: place + 1 })}
            value={TURNS.findIndex((own) => dequal(own, turn))}
            onChange={({ target }) =>
              onChange(order.flatMap((own, index) => (index === place ? (TURNS[target.selectedIndex] ?? []) : own)))
            }
          >
            {TURNS.map(({ team, move }, value) => (
              <option key={value} value={value}>
                {t(`draft.turn.${move}`, { name: t(`team.${team}`) })}
              </option>
            ))}
            <option value={TURNS.length}>{t('draft.dropTurn')}</option>
          </select>
        </li>
      ))}
      <li>
        <button
          type="button"
          className="button"
          onClick={() => onChange([...order, { team: order.at(-1)?.team === 0 ? 1 : 0, move: 'pick' }])}
        >
          {t('draft.addTurn')}
        </button>
      </li>
    </ol>
  );
}

/** A change to the order applies to the next draft, and one to the timer at once. */
export function DraftSettings(): ReactElement {
  const { send } = usePage();
  const { order, seconds } = useAtomValue(draftSettingsAtom);
  const setOrder = (changed: TurnOrder): boolean => send({ type: 'set-draft', settings: { order: changed } });
  const shipped = SHIPPED_ORDER_NAMES.find((name) => dequal(SHIPPED_ORDERS[name], order)) ?? null;
  return (
    <>
      <div className="row">
        <Select
          label={t('draft.order')}
          value={shipped}
          options={[...SHIPPED_ORDER_NAMES, ...(shipped ? [] : [null])].map((name) => [
            name,
            t(`draft.orders.${name ?? 'own'}`),
          ])}
          onChange={(name) => name && setOrder(SHIPPED_ORDERS[name])}
        />
        <Select
          label={t('draft.timer')}
          value={seconds}
          options={SECONDS.map((count) => [count, count ? t('chat.seconds', { seconds: count }) : t('common.noLimit')])}
          onChange={(count) => send({ type: 'set-draft', settings: { seconds: count } })}
        />
      </div>
      <OrderEditor order={order} onChange={setOrder} />
      <p className="hint">{t('draft.orderHint')}</p>
    </>
  );
}
