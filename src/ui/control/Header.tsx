import type { ReactElement } from 'react';
import { t } from '../../io/messages/t.ts';
import { BoxOpener } from './box/BoxOpener.tsx';
import { LinkStatus } from './link/LinkStatus.tsx';
import { usePage } from './page.ts';
import { RosterSelect } from './rosters/RosterSelect.tsx';
import styles from './App.module.css';

export function Header(): ReactElement {
  const { isDock } = usePage();
  return (
    <div className={styles.heading}>
      <h1 className={styles.title}>{t('app.title')}</h1>
      <RosterSelect label={t('filters.roster')} className={styles.roster} />
      {!isDock && <BoxOpener className={styles.box} />}
      <LinkStatus />
    </div>
  );
}
