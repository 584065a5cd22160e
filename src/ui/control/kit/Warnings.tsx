import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { hostStatusAtom } from '../../../core/sync/replica.ts';
import { artTroubleAtom, storageTroubleAtom } from '../../../io/client/status.ts';
import { explain, t } from '../../../io/messages/t.ts';
import styles from './messages.module.css';

/** Whatever keeps the user's work from being saved. It stays until that is over. */
export function Warnings(): ReactNode {
  const browser = useAtomValue(storageTroubleAtom);
  const host = useAtomValue(hostStatusAtom)?.trouble;
  const art = useAtomValue(artTroubleAtom);
  const warnings = [
    browser && t(`warning.${browser}`),
    host && t('warning.host', { reason: explain(host) }),
    art && t('warning.art', { reason: explain(art) }),
  ];
  return warnings.map(
    (warning) =>
      warning && (
        <p key={warning} className={styles.warning} role="alert">
          {warning}
        </p>
      ),
  );
}
