import { useSetAtom } from 'jotai';
import type { ReactElement } from 'react';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { collectionAtom } from '../openDialog.ts';

/** What most visitors with a phone have come for. */
export function BoxOpener({ className = '' }: { className?: string | undefined }): ReactElement {
  const change = useSetAtom(collectionAtom);
  return (
    <button
      type="button"
      className={`button paper ${className}`}
      aria-haspopup="dialog"
      onClick={() => change({ tab: 'rosters' })}
    >
      <Icon name="cards" /> {t('box.open')}
    </button>
  );
}
