import { useEffect } from 'react';
import { dialogAtom } from '../openDialog.ts';
import { usePage } from '../page.ts';
import { hotkeyOf, keysAtom } from './hotkeys.ts';

export const SEARCH_ID = 'search';

export const isTypingIn = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('textarea, input:not([type=checkbox])');

/** While an input method composes a word, its keys are its own: no part of the page hears them. */
function hushComposing(event: KeyboardEvent): void {
  // Safari sends the Enter that ends a word after the composition, and marks it only by this code.
  if (event.isComposing || event.keyCode === 229) event.stopImmediatePropagation();
}

export function useHotkeys(): void {
  const { client, perform } = usePage();
  const { store } = client;
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.repeat || isTypingIn(event.target) || store.get(dialogAtom)) return;
      const hotkey = hotkeyOf(event, store.get(keysAtom));
      // The grid pins, as it knows the card.
      if (!hotkey || hotkey === 'pin') return;
      // A select would otherwise jump to the option with that letter.
      event.preventDefault();
      if (hotkey === 'search') return document.getElementById(SEARCH_ID)?.focus();
      if (hotkey === 'help') return store.set(dialogAtom, { name: 'hotkeys' });
      perform(hotkey);
    }
    const listening = new AbortController();
    addEventListener('keydown', hushComposing, { capture: true, signal: listening.signal });
    addEventListener('keydown', onKeyDown, listening);
    return () => listening.abort();
  }, [perform, store]);
}
