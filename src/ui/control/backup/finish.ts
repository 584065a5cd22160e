import { atom } from 'jotai';
import { t } from '../../../io/messages/t.ts';
import { noticeAtom, warnAtom } from '../kit/notice.ts';
import { dialogAtom } from '../openDialog.ts';

/** Closes the dialog on a setup that has come into the page. If pictures are `missing`, the notice stays. */
export const finishAtom = atom(null, (get, set, { text, missing = 0 }: { text: string; missing?: number }) => {
  set(dialogAtom, null);
  if (missing > 0) set(warnAtom, `${text} ${t('backup.restoredWithoutArt', { count: missing })}`);
  else if (get(noticeAtom)?.isError) set(warnAtom, text);
  else set(noticeAtom, { text });
});
