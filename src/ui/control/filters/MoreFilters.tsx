import { dequal } from 'dequal/lite';
import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { NO_FILTERS } from '../../../core/draw/filters.ts';
import { presetsSlice } from '../../../core/draw/presets.ts';
import { t } from '../../../io/messages/t.ts';
import { Presets } from '../kit/Presets.tsx';
import { usePage } from '../page.ts';
import type { ChipsProps } from './Chips.tsx';
import { MoreChips } from './MoreChips.tsx';
import styles from './MoreFilters.module.css';

export function MoreFilters(props: ChipsProps): ReactElement {
  const { filters } = props;
  const { client, send, perform } = usePage();
  const presets = useAtomValue(presetsSlice.atom).saved.map(({ name, filters: own }) => ({
    name,
    isOn: dequal(own, filters),
    onChoose: () => send(dequal(own, filters) ? { type: 'clear-filters' } : { type: 'apply-preset', name }),
    onDelete: () => send({ type: 'delete-preset', name }),
  }));
  return (
    <div className={styles.panel}>
      <MoreChips {...props} />
      <fieldset className={`${styles.group} ${styles.presets}`} aria-label={t('presets.label')}>
        <span className={styles.label} aria-hidden>
          {t('presets.label')}
        </span>
        <Presets
          presets={presets}
          nameLabel={t('presets.name')}
          onSave={(name) => client.send({ type: 'save-preset', name, filters })}
        >
          {!dequal(filters, NO_FILTERS) && (
            <button type="button" className="button" onClick={() => perform('clear-filters')}>
              {t('filters.clearAll')}
            </button>
          )}
        </Presets>
      </fieldset>
    </div>
  );
}
