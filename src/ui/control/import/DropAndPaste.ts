import { fromEvent } from 'file-selector';
import { useEffect } from 'react';
import { hasBoxCode } from '../../../core/roster/boxCode.ts';
import { characterIdAt } from '../grid/Tile.tsx';
import { isTypingIn } from '../keyboard/useHotkeys.ts';
import { collectionAtom, dialogAtom } from '../openDialog.ts';
import { usePage } from '../page.ts';
import { receiveFiles } from './receiveFiles.ts';

const isList = (text: string): boolean => /[\t\n]|,.*,|#roster=/.test(text.trim()) || hasBoxCode(text);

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
        if (isList(text)) client.store.set(collectionAtom, { source: { text } });
        else void receiveFiles(client, [...clipboardData.files], characterId);
      },
      listening,
    );
    return () => listening.abort();
  }, [client]);
  return null;
}
