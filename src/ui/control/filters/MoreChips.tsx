import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { chipGroupsOf, type Chip } from '../../../core/draw/filters.ts';
import { tagsAtom } from '../../../core/roster/game/gameSlice.ts';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { chipName } from './chipName.ts';
import { IncludeChip, type ChipsProps } from './Chips.tsx';
import chipStyles from '../kit/chips.module.css';
import styles from './MoreFilters.module.css';

function Group({ label, chips, ...props }: ChipsProps & { label: string; chips: readonly Chip[] }): ReactElement {
  const tags = useAtomValue(tagsAtom);
  return (
    <fieldset className={styles.group} aria-label={label}>
      <span className={styles.label} aria-hidden>
        {label}
      </span>
      <div className={chipStyles.chips}>
        {chips.map((chip) => {
          const isExcluded = props.filters.excluded.includes(chip);
          const exclude = t('filters.exclude', { name: chipName(chip, tags) });
          return (
            <span key={chip} className={chipStyles.pair} data-excluded={isExcluded}>
              <IncludeChip chip={chip} {...props} />
              <button
                type="button"
                className="chip"
                aria-label={exclude}
                title={exclude}
                aria-pressed={isExcluded}
                onClick={() => props.onChange(chip, isExcluded ? 'off' : 'excluded')}
              >
                <Icon name="ban" />
              </button>
            </span>
          );
        })}
      </div>
    </fieldset>
  );
}

/** Rarities and tags, each to include or to exclude. */
export function MoreChips(props: ChipsProps): ReactElement[] {
  return chipGroupsOf(useAtomValue(tagsAtom))
    .filter(([name]) => name !== 'color' && name !== 'class')
    .map(([name, chips]) => <Group key={name} label={t(`chipGroup.${name}`)} chips={chips} {...props} />);
}
