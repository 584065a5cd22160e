import type { WebSocket } from 'ws';
import { CHALLENGE, proofOf, startFakeServer, type FakeServer } from './fakeServer.ts';

interface Request {
  request: string;
  id: string;
  authentication?: string;
  events?: Record<string, string[]>;
  platform?: string;
  message?: string;
}

/** As `GetBroadcaster` gives them. */
const PLATFORMS = {
  twitch: {
    broadcastUserName: 'streamer',
    broadcastUserId: 1,
    botUser: 'CrewBot',
    botUserName: 'crewbot',
    botUserId: '2',
  },
  youtube: { broadcastUserName: 'Streamer', broadcastUserId: 'UCStreamer' },
};

export interface FakeStreamerBot extends FakeServer {
  password: string;
  /** Whether listening takes the password too. */
  isEnforced: boolean;
  /** Versions before 0.2.5 do not. */
  saysHello: boolean;
  /** The lines that it has been asked to send, taken or not. Those that it takes come back as chat. */
  sent: { platform: string; message: string; at: number }[];
  /** What it does with one. */
  onSend: 'take' | 'refuse' | 'ignore' | 'hang up';
  /** Sends an event such as `YouTube.Message` to those who have subscribed to it. */
  emit(name: string, data: unknown): void;
  sayOnYouTube(from: string, text: string, user?: object): void;
  sayOnTwitch(from: string, text: string, user?: object): void;
  redeem(from: string, title: string, input?: string): void;
  listeners(): number;
}

/** Stands in for Streamer.bot's WebSocket server. */
export async function startFakeStreamerBot(): Promise<FakeStreamerBot> {
  const subscriptions = new Map<WebSocket, Request['events']>();
  const server = await startFakeServer((socket) => {
    const send = (message: object): void => socket.send(JSON.stringify(message));
    let isLoggedIn = false;
    socket.on('close', () => subscriptions.delete(socket));
    if (bot.saysHello)
      send({ request: 'Hello', info: { name: 'Streamer.bot' }, ...(bot.password && { authentication: CHALLENGE }) });
    return (text) => {
      const { request, id, authentication, events, platform = '', message = '' } = JSON.parse(text) as Request;
      if (request === 'Authenticate') isLoggedIn = authentication === proofOf(bot.password);
      if (!isLoggedIn && request === 'Authenticate') return socket.close(4009, 'Authentication failed');
      if (!isLoggedIn && bot.isEnforced) return send({ id, status: 'error', error: 'Authentication required' });
      if (request === 'Subscribe') subscriptions.set(socket, events);
      if (request === 'GetBroadcaster') return send({ id, status: 'ok', platforms: PLATFORMS });
      if (request === 'SendMessage') {
        bot.sent.push({ platform, message, at: Date.now() });
        if (!isLoggedIn || bot.onSend === 'refuse') return send({ id, status: 'error', error: 'Not sent' });
        if (bot.onSend !== 'take') return bot.onSend === 'hang up' ? socket.terminate() : undefined;
        if (platform === 'twitch') bot.sayOnTwitch('CrewBot', message, { role: 3 });
        else bot.sayOnYouTube('Streamer', message, { isOwner: true });
      }
      send({ id, status: 'ok', events });
    };
  });

  function emit(name: string, data: unknown): void {
    const [source = '', type = ''] = name.split('.');
    const text = JSON.stringify({ timeStamp: new Date().toISOString(), event: { source, type }, data });
    for (const [socket, events] of subscriptions) if (events?.[source]?.includes(type)) socket.send(text);
  }
  const bot: FakeStreamerBot = Object.assign(server, {
    password: '',
    isEnforced: false,
    saysHello: true,
    sent: [],
    onSend: 'take' as const,
    emit,
    sayOnTwitch: (name: string, text: string, user = {}) =>
      emit('Twitch.ChatMessage', { text, user: { login: name.toLowerCase(), name, role: 1, ...user } }),
    sayOnYouTube: (name: string, message: string, user = {}) =>
      emit('YouTube.Message', { message, user: { id: `UC${name}`, name, isModerator: false, ...user } }),
    redeem: (name: string, title: string, input = '') =>
      emit('Twitch.RewardRedemption', {
        user_login: name.toLowerCase(),
        user_name: name,
        user_input: input,
        reward: { title, cost: 500 },
      }),
    listeners: () => subscriptions.size,
  });
  return bot;
}
