import { currentRosterAtom, myBoxAtom } from '../../../core/roster/library.ts';
import type { Client } from '../../../io/client/client.ts';
import { t } from '../../../io/messages/t.ts';
import { askToKeepStorage } from '../../../io/storage/askToKeepStorage.ts';
import { collectionAtom } from '../openDialog.ts';

/** Opens Collection on the user's own box, which a newcomer gets empty, so that no fixed roster passes for theirs. */
export function openMyBox({ store, send }: Client): void {
  const own = store.get(myBoxAtom);
  if (own !== store.get(currentRosterAtom)) {
    send(
      own
        ? { type: 'choose-roster', rosterId: own.id }
        : { type: 'create-roster', name: t('rosters.defaultName'), members: [] },
    );
    askToKeepStorage();
  }
  store.set(collectionAtom, { tab: 'rosters' });
}
