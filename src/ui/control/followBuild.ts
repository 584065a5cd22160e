import { atom } from 'jotai';
import { isRunningAtom } from '../../core/play/run.ts';
import type { Client } from '../../io/client/client.ts';
import { linkStatusAtom } from '../../io/client/status.ts';
import { isInTouchAtom, until } from '../../io/client/waiting.ts';
import { t } from '../../io/messages/t.ts';
import { followBuilds } from '../../io/newBuild.ts';
import { noticeAtom } from './kit/notice.ts';
import { dialogAtom } from './openDialog.ts';

const isStillAtom = atom((get) => !get(isRunningAtom) && !get(dialogAtom));

/** The page looks for a new build whenever it meets a host, is turned away by one, or cannot load a script. */
export function followBuild(client: Client): void {
  const { store } = client;
  const check = followBuilds(async () => {
    if (store.get(dialogAtom)) store.set(noticeAtom, { text: t('notice.newVersion'), offersReload: true });
    while (!(await until(client, isStillAtom)));
  });
  store.sub(isInTouchAtom, () => store.get(isInTouchAtom) && check());
  store.sub(linkStatusAtom, () => typeof store.get(linkStatusAtom) === 'object' && check());
  addEventListener('vite:preloadError', check);
}
