import * as v from 'valibot';
import { InputError } from '../limits.ts';
import { versionedSlice } from '../storage/slice.ts';

/** From the widest to the narrowest. Each includes those after it. */
export const CHAT_RANKS = ['everyone', 'subscriber', 'vip', 'moderator', 'broadcaster'] as const;
export type ChatRank = (typeof CHAT_RANKS)[number];

export interface ChatMessage {
  viewerId: string;
  viewerName: string;
  rank: ChatRank;
  text: string;
}

const chatSchema = v.object({
  isOn: v.boolean(),
  channel: v.string(),
  allowed: v.picklist(CHAT_RANKS),
  cooldownSeconds: v.number(),
  voteSeconds: v.number(),
});
export type ChatSettings = v.InferOutput<typeof chatSchema>;

/** Not shared with the dock: two readers of one chat would each draw for the same message. */
export const chatSlice = versionedSlice(
  'opbrChat',
  chatSchema,
  { isOn: false, channel: '', allowed: 'moderator', cooldownSeconds: 30, voteSeconds: 30 },
  { isShared: false },
);

/** Takes a channel as people type or paste it: with # or @, in capitals, or as its address. */
export function cleanChannel(typed: string): string {
  const channel = typed
    .trim()
    .toLowerCase()
    .replace(/^(https?:\/\/)?(\w+\.)?twitch\.tv\/|^[#@]/, '')
    .replace(/[/?].*$/, '');
  if (!/^\w{1,25}$/.test(channel)) throw new InputError('A channel name has up to 25 letters, digits or underscores.');
  return channel;
}
