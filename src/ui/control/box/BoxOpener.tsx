import type { ReactElement } from 'react';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { usePage } from '../page.ts';
import { openMyBox } from './openMyBox.ts';

/** What most visitors with a phone have come for. */
export function BoxOpener({ className = '' }: { className?: string | undefined }): ReactElement {
  const { client } = usePage();
  return (
    <button
      type="button"
      className={`button paper ${className}`}
      aria-haspopup="dialog"
      onClick={() => openMyBox(client)}
    >
      <Icon name="cards" /> {t('box.open')}
    </button>
  );
}
