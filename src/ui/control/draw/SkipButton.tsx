import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { landsAt } from '../../../core/draw/show.ts';
import { showAtom } from '../../../core/play/run.ts';
import { t } from '../../../io/messages/t.ts';
import { useHasCome } from '../../common/useWakeAt.ts';
import { ActionButton } from '../actions/ActionButton.tsx';
import { usePage } from '../page.ts';

/** It is there for as long as there is something to skip. */
export function SkipButton({ className }: { className: string | undefined }): ReactElement | null {
  const show = useAtomValue(showAtom);
  if (useHasCome(usePage().client.clock, landsAt(show))) return null;
  return (
    <ActionButton action="skip" className={className} hint={t('hotkeys.do.skip')}>
      {t('action.skip')}
    </ActionButton>
  );
}
