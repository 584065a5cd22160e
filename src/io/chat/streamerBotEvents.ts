// The events of Streamer.bot's WebSocket server that are chat, in the shapes of its versions 0.2 and 1.
import * as v from 'valibot';
import { PLATFORMS, type ChatEvent, type ChatRank, type Platform } from '../../core/play/chat/source.ts';
import { viewerKeyOf } from '../../core/play/players/player.ts';

const flag = v.fallback(v.boolean(), false);
const text = v.fallback(v.string(), '');
const id = v.pipe(v.union([v.pipe(v.string(), v.nonEmpty()), v.number()]), v.toString());
const anyId = v.fallback(id, '');
const role = v.fallback(v.number(), 1);
const reward = v.object({ title: v.string() });

const ROLES: Record<number, ChatRank> = { 2: 'vip', 3: 'moderator', 4: 'broadcaster' };
const rankOf = (given: number, isSubscriber: boolean): ChatRank =>
  ROLES[given] ?? (isSubscriber ? 'subscriber' : 'everyone');

const viewer = (platform: Platform, viewerId: string, name: string, login = ''): Omit<ChatEvent, 'text'> => ({
  platform,
  viewerId,
  ...(login && { login }),
  viewerName: name || login || viewerId,
  rank: 'everyone',
});

/** Twitch's own chat knows a viewer by login, in small letters. */
const onTwitch = (login: string, name: string): Omit<ChatEvent, 'text'> =>
  viewer('twitch', login.toLowerCase(), name, login.toLowerCase());

const redeeming = (
  { title }: v.InferOutput<typeof reward>,
  typed: string,
  redemptionId: string,
): Pick<ChatEvent, 'reward' | 'text' | 'redemptionId'> => ({
  reward: title,
  text: typed,
  ...(redemptionId && { redemptionId }),
});

const reading = <T>(
  schema: v.GenericSchema<unknown, T>,
  toEvent: (data: T) => ChatEvent,
): v.GenericSchema<unknown, ChatEvent> => v.pipe(schema, v.transform(toEvent));

const user = { name: text, role, subscribed: flag };
const line = { text: v.string(), isReply: flag };
const guest = { isFromSharedChatGuest: flag };

const twitchLine = reading(
  v.object({ ...line, ...guest, meta: v.nullish(v.object(guest)), user: v.object({ ...user, login: id }) }),
  ({ user: from, meta, isFromSharedChatGuest, ...said }) => {
    const isFromPartner = isFromSharedChatGuest || Boolean(meta?.isFromSharedChatGuest);
    // A guest's role may be the one that they have in their own channel.
    const rank = isFromPartner ? 'everyone' : rankOf(from.role, from.subscribed);
    return { ...onTwitch(from.login, from.name), ...said, rank, isFromPartner };
  },
);

const olderTwitchLine = reading(
  v.object({
    message: v.object({ username: id, displayName: text, role, subscriber: flag, message: v.string(), isReply: flag }),
  }),
  ({ message: said }) => ({
    ...onTwitch(said.username, said.displayName),
    rank: rankOf(said.role, said.subscriber),
    text: said.message,
    isReply: said.isReply,
  }),
);

const twitchRedemption = reading(
  v.object({ user: v.object({ login: id, name: text }), userInput: text, redemptionId: anyId, reward }),
  (data) => ({
    ...onTwitch(data.user.login, data.user.name),
    ...redeeming(data.reward, data.userInput, data.redemptionId),
  }),
);

const flatTwitchRedemption = reading(
  v.object({ user_login: id, user_name: text, user_input: text, id: anyId, reward }),
  (data) => ({ ...onTwitch(data.user_login, data.user_name), ...redeeming(data.reward, data.user_input, data.id) }),
);

const kickUser = v.object({ ...user, id, login: text, isSubscribed: flag });

/** No schema of a Kick reward is published. What the viewer has typed has been seen in `description`. */
const kickRedemption = reading(
  v.object({ redeemer: kickUser, description: text, id: anyId, reward }),
  ({ redeemer: from, ...data }) => ({
    ...viewer('kick', from.id, from.name, from.login),
    ...redeeming(data.reward, data.description, data.id),
  }),
);

/** By source and type. These are also the events to subscribe to. */
export const EVENT_READERS: Record<string, Record<string, v.GenericSchema<unknown, ChatEvent>>> = {
  Twitch: {
    ChatMessage: v.union([twitchLine, olderTwitchLine]),
    RewardRedemption: v.union([twitchRedemption, flatTwitchRedemption]),
  },
  YouTube: {
    Message: reading(
      v.object({
        message: v.string(),
        user: v.object({ id, name: text, isOwner: flag, isModerator: flag, isSponsor: flag }),
      }),
      ({ message, user: from }) => ({
        ...viewer('youtube', from.id, from.name),
        rank: rankOf(from.isOwner ? 4 : from.isModerator ? 3 : 1, from.isSponsor),
        text: message,
      }),
    ),
  },
  Kick: {
    ChatMessage: reading(v.object({ ...line, user: kickUser }), ({ user: from, ...said }) => ({
      ...viewer('kick', from.id, from.name, from.login),
      ...said,
      rank: rankOf(from.role, from.isSubscribed || from.subscribed),
    })),
    RewardRedemption: kickRedemption,
  },
};

const accountsSchema = v.fallback(
  v.record(
    v.string(),
    v.object({ botUserName: text, botUserId: anyId, broadcastUserId: anyId, broadcasterUserId: anyId }),
  ),
  {},
);

/** The bot's own accounts, from the `platforms` that `GetBroadcaster` gives. One that is the streamer's too is left out. */
export function botKeysIn(platforms: unknown): string[] {
  const accounts = v.parse(accountsSchema, platforms);
  return PLATFORMS.flatMap((platform) => {
    const own = accounts[platform];
    if (!own?.botUserId || [own.broadcastUserId, own.broadcasterUserId].includes(own.botUserId)) return [];
    return viewerKeyOf({ platform, id: platform === 'twitch' ? own.botUserName.toLowerCase() : own.botUserId });
  });
}
