import { atom } from 'jotai';
import type { ChatState } from '../../../io/twitch.ts';

type State = ChatState | 'off' | 'other-tab';

export const chatStateAtom = atom<State>('off');

export const CHAT_STATE_TEXTS: Record<State, string> = {
  off: 'Chat is off',
  connecting: 'Connecting to chat…',
  connected: 'Chat connected',
  reconnecting: 'Chat lost, reconnecting…',
  'not-found': 'That channel did not answer. Check its name.',
  'other-tab': 'Chat is read in another tab',
};
