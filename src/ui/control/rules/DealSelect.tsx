import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { dealNameAtom } from '../../../core/play/deal.ts';
import { DEAL_NAMES } from '../../../core/play/match.ts';
import { t } from '../../../io/messages/t.ts';
import { Select } from '../kit/fields.tsx';
import { usePage } from '../page.ts';

/** How new matches are dealt, and under it what that means. */
export function DealSelect(): ReactElement {
  const { send } = usePage();
  const deal = useAtomValue(dealNameAtom);
  return (
    <>
      <div className="row">
        <Select
          label={t('deal.label')}
          value={deal}
          options={DEAL_NAMES.map((name) => [name, t(`deal.name.${name}`)])}
          onChange={(name) => send({ type: 'set-deal', name })}
        />
      </div>
      <p className="hint">{t(`deal.about.${deal}`)}</p>
    </>
  );
}
