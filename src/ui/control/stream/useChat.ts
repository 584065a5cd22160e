import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import type { Randomizer } from '../../../core/randomizer.ts';
import { chatSlice } from '../../../core/stream/chat.ts';
import { hearChatAtom, meaningOf } from '../../../core/stream/hearChat.ts';
import { isReadingChatAtom } from '../../../core/stream/vote.ts';
import { usePage } from '../page.ts';
import { chatStateAtom } from './chatState.ts';

async function readUntil(signal: AbortSignal, channel: string, { store, send }: Randomizer): Promise<void> {
  const { readChat } = await import('../../../io/twitch.ts');
  if (signal.aborted) return;
  const stop = readChat(
    channel,
    (message) => meaningOf(message.text) && send(hearChatAtom, message),
    (state) => signal.aborted || store.set(chatStateAtom, state),
  );
  send(isReadingChatAtom, true);
  await new Promise((resolve) => signal.addEventListener('abort', resolve));
  stop();
  send(isReadingChatAtom, false);
}

/** Reads chat while it is switched on. Of several tabs, the one that holds the lock does, and the next takes over. */
export function useChat(): void {
  const { randomizer } = usePage();
  const { isOn, channel } = useAtomValue(chatSlice.atom);
  useEffect(() => {
    randomizer.store.set(chatStateAtom, isOn ? 'other-tab' : 'off');
    if (!isOn) return undefined;
    const reading = new AbortController();
    const { signal } = reading;
    const read = (): Promise<void> => {
      randomizer.store.set(chatStateAtom, 'connecting');
      return readUntil(signal, channel, randomizer);
    };
    // Plain http has no locks.
    (isSecureContext ? navigator.locks.request('opbr-chat', { signal }, read) : read()).catch(
      (error: unknown) => signal.aborted || reportError(error),
    );
    return () => reading.abort();
  }, [randomizer, isOn, channel]);
}
