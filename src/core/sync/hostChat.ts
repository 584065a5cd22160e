import type { ChatSources } from '../play/chat/source.ts';
import type { Store } from '../session/session.ts';
import { createChatAnswerer, type AnswererPorts, type ChatAnswerer } from './chatAnswerer.ts';
import { createChatReader, type ChatReader } from './chatReader.ts';
import { createChatReplier, type ReplierPorts } from './chatReplier.ts';
import type { Subscribers } from './subscribers.ts';

export interface ChatPorts extends Pick<ReplierPorts, 'wordingIn' | 'log'>, Pick<AnswererPorts, 'clock' | 'siteUrl'> {
  chatSources: ChatSources;
}

interface HostSide extends Pick<AnswererPorts, 'issue' | 'perform'> {
  subscribers: Pick<Subscribers, 'setChatState' | 'setReplyState'>;
  catchUpBy(atMs: number): void;
}

/** Joins the three parts of a host's chat: one reads it, one acts on it, and one replies. */
export function createHostChat(
  store: Store,
  ports: ChatPorts,
  host: HostSide,
): ChatReader & Omit<ChatAnswerer, 'hear'> {
  const [{ clock }, { subscribers }] = [ports, host];
  const wake = (): void => host.catchUpBy(clock.now());
  const replier = createChatReplier(store, {
    ...ports,
    issue: host.issue,
    setReplyState: subscribers.setReplyState,
    wake,
  });
  const { hear, ...answerer } = createChatAnswerer(store, { ...ports, ...host, replier });
  const reader = createChatReader(store, {
    sources: ports.chatSources,
    clock,
    hear: (event) => host.catchUpBy(hear(event)),
    setState: subscribers.setChatState,
    setBot: replier.setBot,
    wake,
  });
  return { ...answerer, ...reader };
}
