import { atom } from 'jotai';
import type { Losses } from '../../../io/client/restore.ts';
import { t } from '../../../io/messages/t.ts';
import { noticeAtom, warnAtom } from '../kit/notice.ts';
import { dialogAtom } from '../openDialog.ts';

/** Closes the dialog on a setup that has come into the page. If it has not come whole, the notice stays. */
export const finishAtom = atom(null, (get, set, text: string, { wasDamaged, missing = 0 }: Losses = {}) => {
  const losses = [
    wasDamaged && t('snapshots.restoredInPart'),
    missing > 0 && t('backup.restoredWithoutArt', { count: missing }),
  ].filter(Boolean);
  set(dialogAtom, null);
  if (losses.length > 0 || get(noticeAtom)?.isError) set(warnAtom, [text, ...losses].join(' '));
  else set(noticeAtom, { text });
});
