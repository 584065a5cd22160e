import { ChatClient, type ChatUser } from '@twurple/chat';
import type { ChatMessage, ChatRank } from '../core/stream/chat.ts';

export type ChatState = 'connecting' | 'connected' | 'reconnecting' | 'not-found';

function rankOf(user: ChatUser): ChatRank {
  if (user.isBroadcaster) return 'broadcaster';
  if (user.isMod) return 'moderator';
  if (user.isVip) return 'vip';
  return user.isSubscriber || user.isFounder ? 'subscriber' : 'everyone';
}

/** Reads a channel's chat without logging in, until the returned function is called. The client reconnects by itself. */
export function readChat(
  channel: string,
  onMessage: (message: ChatMessage) => void,
  onState: (state: ChatState) => void,
): () => void {
  const client = new ChatClient({ channels: [channel], readOnly: true });
  let state: ChatState;
  const enter = (next: ChatState): void => onState((state = next));
  client.onJoin(() => enter('connected'));
  client.onJoinFailure(() => state === 'connected' || enter('not-found'));
  client.onDisconnect((wasAskedFor) => wasAskedFor || enter('reconnecting'));
  client.onMessage((_channel, login, text, { userInfo }) => {
    onMessage({ viewerId: login, viewerName: userInfo.displayName || login, rank: rankOf(userInfo), text });
  });
  enter('connecting');
  client.connect();
  return () => client.quit();
}
