import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { chipGroupsOf, chipsOf, type Chip } from '../../../core/draw/filters.ts';
import { tagsAtom } from '../../../core/roster/game/gameSlice.ts';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { chipName } from '../filters/chipName.ts';
import styles from './Rules.module.css';

interface CardRuleProps {
  label: string;
  chips: readonly Chip[];
  /** Any one of the chips is enough, as for a ban. */
  isAny?: boolean;
  onChange(chips: Chip[]): void;
}

/** What one card must be, as a sentence of chips: "Red or Blue and Runner". */
export function CardRule({ label, chips, isAny = false, onChange }: CardRuleProps): ReactElement {
  const tags = useAtomValue(tagsAtom);
  const groups = chipGroupsOf(tags);
  const groupOf = (chip: Chip | undefined): number => groups.findIndex(([, group]) => chip && group.includes(chip));
  return (
    <fieldset className={styles.card}>
      <legend>{label}</legend>
      {chips.map((chip, place) => (
        <span key={chip}>
          {place > 0 && (
            <span className="hint">
              {t(isAny || groupOf(chip) === groupOf(chips[place - 1]) ? 'rules.or' : 'rules.and')}{' '}
            </span>
          )}
          <button
            type="button"
            className="chip"
            aria-label={t('rules.dropChip', { name: chipName(chip, tags) })}
            onClick={() => onChange(chips.filter((other) => other !== chip))}
          >
            {chipName(chip, tags)} <Icon name="close" />
          </button>
        </span>
      ))}
      <select
        className="field"
        aria-label={t('rules.addTo', { card: label })}
        value=""
        onChange={({ target }) =>
          onChange(chipsOf(tags).filter((chip) => chip === target.value || chips.includes(chip)))
        }
      >
        <option value="">{t(chips.length > 0 ? 'rules.add' : isAny ? 'rules.nobody' : 'rules.anyone')}</option>
        {groups.map(([name, group]) => (
          <optgroup key={name} label={t(`chipGroup.${name}`)}>
            {group.map((chip) => (
              <option key={chip} value={chip} disabled={chips.includes(chip)}>
                {chipName(chip, tags)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </fieldset>
  );
}
