import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import type { Chip, ChipState, Filters } from '../../../core/draw/filters.ts';
import { CLASSES, COLORS } from '../../../core/roster/character.ts';
import { tagsAtom } from '../../../core/roster/game/gameSlice.ts';
import { t } from '../../../io/messages/t.ts';
import { elementVariables } from '../../common/cssVariables.ts';
import { Icon } from '../../common/Icon.tsx';
import { chipName } from './chipName.ts';
import styles from './FilterBar.module.css';

export interface ChipsProps {
  filters: Filters;
  onChange(chip: Chip, state: ChipState): void;
}

export function IncludeChip({
  chip,
  sign,
  filters,
  onChange,
}: ChipsProps & { chip: Chip; sign?: ReactElement }): ReactElement {
  const tags = useAtomValue(tagsAtom);
  const isOn = filters.included.includes(chip);
  return (
    <button
      type="button"
      className="chip"
      aria-pressed={isOn}
      onClick={() => onChange(chip, isOn ? 'off' : 'included')}
    >
      {sign} {chipName(chip, tags)}
    </button>
  );
}

export function TraitChips(props: ChipsProps): ReactElement {
  return (
    <>
      <fieldset className={styles.chips} aria-label={t('character.color')}>
        {COLORS.map((color) => (
          <IncludeChip
            key={color}
            chip={color}
            sign={<i className={styles.dot} style={elementVariables(color)} />}
            {...props}
          />
        ))}
      </fieldset>
      <fieldset className={styles.chips} aria-label={t('character.class')}>
        {CLASSES.map((role) => (
          <IncludeChip key={role} chip={role} sign={<Icon name={role} />} {...props} />
        ))}
      </fieldset>
    </>
  );
}
