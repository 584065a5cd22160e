import type { KeyboardEvent, ReactElement } from 'react';
import { placeAfterKey } from './placeAfterKey.ts';
import styles from './Tabs.module.css';

interface TabsProps<T> {
  label: string;
  tabs: readonly (readonly [value: T, label: string])[];
  chosen: T;
  /** Why the other tabs cannot be chosen now. */
  disabledBecause?: string | null;
  onChoose(value: NoInfer<T>): void;
}

export function Tabs<T extends string>({ label, tabs, chosen, disabledBecause, onChoose }: TabsProps<T>): ReactElement {
  function move({ key, currentTarget }: KeyboardEvent, place: number): void {
    const next = currentTarget.parentElement?.children[placeAfterKey(key, place, tabs.length, 1) ?? -1];
    if (next instanceof HTMLElement) next.focus();
  }
  return (
    <div role="tablist" aria-label={label} className={styles.tabs}>
      {tabs.map(([value, text], place) => (
        <button
          key={value}
          type="button"
          role="tab"
          aria-selected={value === chosen}
          tabIndex={value === chosen ? 0 : -1}
          disabled={Boolean(disabledBecause) && value !== chosen}
          title={(value !== chosen && disabledBecause) || undefined}
          onClick={() => onChoose(value)}
          onKeyDown={(event) => move(event, place)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
