import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { storageTroubleAtom, type StorageTrouble } from '../../../core/storage/persistence.ts';
import styles from './messages.module.css';

const WARNINGS: Record<StorageTrouble, string> = {
  'cannot-save':
    'Changes cannot be saved: this browser’s storage is blocked or full. Drawing still works until you close the page.',
  'newer-format':
    'Some saved data comes from a newer version. It is left untouched, and changes to it cannot be saved until you update.',
  unreadable: 'Some saved data could not be read, so that part starts empty.',
};

export function StorageWarning(): ReactElement | null {
  const trouble = useAtomValue(storageTroubleAtom);
  return (
    trouble && (
      <p className={styles.warning} role="alert">
        {WARNINGS[trouble]}
      </p>
    )
  );
}
