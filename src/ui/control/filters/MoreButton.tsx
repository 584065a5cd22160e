import { useAtomValue } from 'jotai';
import { useId, type ReactElement } from 'react';
import type { Chip, Filters } from '../../../core/draw/filters.ts';
import { CLASSES, COLORS } from '../../../core/roster/character.ts';
import { tagsAtom } from '../../../core/roster/game/gameSlice.ts';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { chipName } from './chipName.ts';
import styles from './FilterBar.module.css';

const ALWAYS_SHOWN: readonly Chip[] = [...COLORS, ...CLASSES];

/** Opens the other filters. It names those that are set, so that none narrows a list unseen. */
export function MoreButton({
  filters,
  isOpen,
  onToggle,
}: {
  filters: Filters;
  isOpen: boolean;
  onToggle(): void;
}): ReactElement {
  const summaryId = useId();
  const tags = useAtomValue(tagsAtom);
  const summary = [
    ...filters.included.filter((chip) => !ALWAYS_SHOWN.includes(chip)).map((chip) => chipName(chip, tags)),
    ...filters.excluded.map((chip) => t('filters.without', { name: chipName(chip, tags) })),
  ].join(' · ');
  return (
    <div className={styles.more}>
      <button
        type="button"
        className="chip"
        aria-expanded={isOpen}
        aria-describedby={summaryId}
        data-set={summary !== ''}
        onClick={onToggle}
      >
        {t('filters.more')} <Icon name="down" />
      </button>
      <span id={summaryId} hidden={isOpen || !summary}>
        {summary}
      </span>
    </div>
  );
}
