import { shrinkImage } from '../../../io/art/shrink.ts';
import type { Client } from '../../../io/client/client.ts';
import { isGameDataFile } from '../../../io/files/gameDataFile.ts';
import { t } from '../../../io/messages/t.ts';
import { giveArt } from '../art/withArt.ts';
import { noticeAtom } from '../kit/notice.ts';
import { messageOf } from '../kit/useAttempt.ts';
import { collectionAtom, dialogAtom, type CollectionTab } from '../openDialog.ts';

const isImage = (file: File): boolean => file.type.startsWith('image/');

/** It is on the card at once, and the notice leads to the editor with the whole picture. */
async function putOnCard(client: Client, id: string, picture: File): Promise<void> {
  const { store } = client;
  function crop(): void {
    store.set(noticeAtom, null);
    store.set(dialogAtom, { name: 'character', id, picture });
  }
  try {
    await giveArt(client, new Map([[id, await shrinkImage(picture)]]));
    store.set(noticeAtom, { text: t('art.cardDone'), offer: { label: t('character.crop'), take: crop } });
  } catch (error) {
    store.set(noticeAtom, { text: t('art.notUsed', { file: picture.name, reason: messageOf(error) }), isError: true });
  }
}

/** By what is in it. One that the open tab asks for stays there even if it is damaged, and gets that tab's reason. */
async function kindOf(file: File, tab: CollectionTab | undefined): Promise<'art' | 'backup' | 'game' | 'list'> {
  if (isImage(file)) return 'art';
  if (!/\.zip$/i.test(file.name))
    return (await isGameDataFile(file)) || (tab === 'game' && /\.json$/i.test(file.name)) ? 'game' : 'list';
  const { isBackup } = await import('../../../io/files/backupFile.ts');
  return tab === 'backup' || (await isBackup(file)) ? 'backup' : 'art';
}

/** Leads files to their tabs, wherever they were chosen, dropped or pasted. One image on a character is its art. */
export async function receiveFiles(client: Client, files: File[], characterId?: string): Promise<void> {
  const { store } = client;
  const [file, another] = files;
  if (!file) return;
  const dialog = store.get(dialogAtom);
  if (!another && characterId && isImage(file))
    return dialog
      ? store.set(collectionAtom, { editing: { id: characterId, picture: file } })
      : putOnCard(client, characterId, file);
  const kind = another ? 'art' : await kindOf(file, dialog?.name === 'collection' ? dialog.tab : undefined);
  if (kind === 'list') return store.set(collectionAtom, { source: { file } });
  store.set(collectionAtom, kind === 'art' ? { tab: kind, artFiles: files } : { tab: kind, file });
}
