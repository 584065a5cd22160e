import type { ReactElement } from 'react';
import { useTranslator } from '../common/translator.ts';
import styles from './Notes.module.css';

export function RoomCode({ code }: { code: string }): ReactElement {
  const { t } = useTranslator();
  return (
    <div className={styles.room}>
      <span>{t('night.roomCode')}</span> <bdi>{code}</bdi>
    </div>
  );
}
