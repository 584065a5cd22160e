import type { ReactElement, ReactNode } from 'react';
import type { Character } from '../../../core/roster/character.ts';
import { t } from '../../../io/messages/t.ts';
import type { Group } from './boxCells.ts';
import styles from './GroupButton.module.css';

export type OnTick = (characters: readonly Character[], isMember: boolean) => void;

interface GroupButtonProps {
  group: Group;
  members: ReadonlySet<string>;
  className: string | undefined;
  tabIndex?: number;
  onTick: OnTick;
  /** Its label. */
  children: ReactNode;
}

/** Ticks a whole group, or unticks it once it is whole. */
export function GroupButton({ group, members, onTick, children, ...rest }: GroupButtonProps): ReactElement {
  const { label, characters } = group;
  const count = characters.filter(({ id }) => members.has(id)).length;
  const isWhole = count === characters.length;
  return (
    <button
      type="button"
      {...rest}
      title={t(isWhole ? 'box.untickGroup' : 'box.tickGroup', { label })}
      aria-pressed={isWhole || (count > 0 && 'mixed')}
      onClick={() => onTick(characters, !isWhole)}
    >
      {children} <small className={styles.count}>{t('box.groupCount', { count, total: characters.length })}</small>
    </button>
  );
}
