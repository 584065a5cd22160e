import { fromEvent } from 'file-selector';
import { useEffect } from 'react';
import { shrinkImage } from '../../../io/art/shrink.ts';
import type { Client } from '../../../io/client/client.ts';
import { t } from '../../../io/messages/t.ts';
import { giveArt } from '../art/withArt.ts';
import { characterIdAt } from '../grid/Tile.tsx';
import { isTypingIn } from '../keyboard/useHotkeys.ts';
import { noticeAtom } from '../kit/notice.ts';
import { messageOf } from '../kit/useAttempt.ts';
import { collectionAtom, dialogAtom } from '../openDialog.ts';
import { usePage } from '../page.ts';

const isArt = (file: File): boolean => file.type.startsWith('image/') || /\.zip$/i.test(file.name);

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

/** One image on a character is its art. Other images go to the art preview, and any other file is a list. */
async function receiveFiles(client: Client, files: File[], id: string | undefined): Promise<void> {
  const { store } = client;
  const [file] = files;
  if (!file) return;
  if (files.length === 1 && !isArt(file)) return store.set(collectionAtom, { source: { file } });
  if (files.length > 1 || !id || !file.type.startsWith('image/'))
    return store.set(collectionAtom, { tab: 'art', artFiles: files });
  if (store.get(dialogAtom)) return store.set(collectionAtom, { editing: { id, picture: file } });
  return putOnCard(client, id, file);
}

/** Takes the files and lists that are dropped or pasted anywhere on the page. */
export function DropAndPaste(): null {
  const { client } = usePage();
  useEffect(() => {
    const listening = new AbortController();
    function isWelcome(): boolean {
      const dialog = client.store.get(dialogAtom);
      return !dialog || (dialog.name === 'collection' && !dialog.source && !dialog.editing);
    }
    const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
    let marked: Element | null = null;
    function mark(target: EventTarget | null): void {
      marked?.removeAttribute('data-drop-target');
      marked = target instanceof Element ? target.closest('[data-character]') : null;
      marked?.setAttribute('data-drop-target', '');
    }

    addEventListener('dragleave', () => mark(null), listening);
    addEventListener(
      'dragover',
      (event) => {
        if (!hasFiles(event)) return;
        event.preventDefault();
        mark(event.target);
      },
      listening,
    );
    addEventListener(
      'drop',
      (event) => {
        if (!hasFiles(event)) return;
        // Otherwise the browser would leave the page to show the file.
        event.preventDefault();
        mark(null);
        if (isWelcome())
          void fromEvent(event).then((items) =>
            receiveFiles(
              client,
              items.filter((item) => item instanceof File),
              characterIdAt(event.target),
            ),
          );
      },
      listening,
    );
    addEventListener(
      'paste',
      ({ clipboardData, target }) => {
        if (!clipboardData || !isWelcome()) return;
        const text = clipboardData.getData('text/plain');
        if (text && isTypingIn(target)) return;
        const characterId =
          characterIdAt(document.querySelector('[data-character]:hover')) ?? characterIdAt(document.activeElement);
        // Cells copied from a spreadsheet come with a picture of themselves.
        if (/[\t\n]|,.*,/.test(text.trim())) client.store.set(collectionAtom, { source: { text } });
        else void receiveFiles(client, [...clipboardData.files], characterId);
      },
      listening,
    );
    return () => listening.abort();
  }, [client]);
  return null;
}
