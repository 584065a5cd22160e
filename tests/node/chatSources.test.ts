import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { skippableHostClock } from '../../scripts/harness/hostClock.ts';
import { startFakeStreamerBot } from '../../scripts/harness/streamerBot.ts';
import { startFakeTwitch } from '../../scripts/harness/twitch.ts';
import { streamerBotChat } from '../../src/io/chat/streamerBot.ts';
import { twitchChat } from '../../src/io/chat/twitch.ts';
import { hurryUntil } from '../support/hurried.ts';

const SOURCES = {
  Twitch: {
    start: startFakeTwitch,
    read: (server, clock) => twitchChat(server.url, clock),
    say: (server, text) => server.say({ from: 'ann', text }),
  },
  'Streamer.bot': {
    start: startFakeStreamerBot,
    read: (server, clock, password = '') =>
      streamerBotChat({ url: server.url, password }, { clock, openSocket: (url) => new WebSocket(url) }),
    say: (server, text) => server.sayOnYouTube('Ann', text),
  },
};

async function reading(name, settings = {}, password = '') {
  const { start, read, say } = SOURCES[name];
  const [server, clock] = [Object.assign(await start(), settings), skippableHostClock()];
  const [events, states] = [[], []];
  const stop = read(
    server,
    clock,
    password,
  )({ hear: (event) => events.push(event), setState: (state) => states.push(state), setBot() {} }, 'streamer');
  onTestFinished(() => server.close());
  onTestFinished(stop);
  return {
    server,
    events,
    states,
    stop,
    clock,
    /** Moves time on until the source is in this state. */
    reaches: (state) => hurryUntil(clock, () => states.at(-1) === state),
    /** Waits for this state in real time, in which nothing times out. */
    is: (state) => expect.poll(() => states.at(-1), { timeout: 20_000 }).toBe(state),
    async hears(text) {
      say(server, text);
      await expect.poll(() => events.at(-1)?.text, { timeout: 20_000 }).toBe(text);
    },
  };
}

describe.each(Object.keys(SOURCES))('%s', (name) => {
  it('connects, hears, and hangs up when it is stopped', async () => {
    const { is, hears, stop, server } = await reading(name);
    await is('connected');
    await hears('!roll ルフィ');
    stop();
    await expect.poll(server.connections).toBe(0);
  });

  it.each(['isOff', 'isSilent'])('keeps trying a server that %s, until it answers', async (fault) => {
    const { server, reaches, hears, states, clock } = await reading(name, { [fault]: true });
    await hurryUntil(clock, () => states.filter((state) => state === 'not-found').length > 4);
    server[fault] = false;
    await reaches('connected');
    await hears('at last');
  });

  it('comes back after a drop, on one connection', async () => {
    const { server, is, hears, states, events } = await reading(name);
    await is('connected');
    server.drop();
    await expect.poll(() => states, { timeout: 20_000 }).toEqual(['connected', 'reconnecting', 'connected']);
    await hears('again');
    await expect.poll(() => [server.connections(), events.length]).toEqual([1, 1]);
  });

  it('notices a connection that has gone silent', async () => {
    const { server, is, reaches, hears } = await reading(name);
    await is('connected');
    server.isSilent = true;
    await reaches('reconnecting');
    server.isSilent = false;
    await reaches('connected');
    await hears('again');
  });

  it('passes over malformed messages', async () => {
    const { server, is, hears, events, states } = await reading(name);
    await is('connected');
    const event = (source, type, data) => JSON.stringify({ event: { source, type }, data });
    for (const text of [
      '',
      '{',
      'null',
      '[1]',
      '@',
      '@a=b :',
      'PRIVMSG',
      ':a PRIVMSG #streamer',
      event('YouTube', 'Message', { message: 5 }),
      event('constructor', 'name', {}),
      event('Twitch', 'ChatMessage', null),
    ])
      server.sendRaw(`${text}\r\n`);
    server.sendRaw(Buffer.from([0xff, 0xfe, 13, 10]));
    await hears('still here');
    expect([events.length, states]).toEqual([1, ['connected']]);
  });
});

describe('Twitch', () => {
  it('keeps trying after a rejoin that is not answered', async () => {
    const { server, is, clock, hears, reaches } = await reading('Twitch');
    await is('connected');
    server.joinsToIgnore = 1;
    server.drop();
    await hurryUntil(clock, () => server.joinsToIgnore === 0);
    await reaches('connected');
    await hears('back');
  });

  it('tells roles, replies and partner channels', async () => {
    const { server, is, events } = await reading('Twitch');
    await is('connected');
    server.say(
      { from: 'mod', shownAs: 'Mod', badge: 'moderator', text: '@ann !roll', moreTags: 'reply-parent-msg-id=7' },
      { from: 'own', badge: 'vip', text: '1', moreTags: 'source-room-id=1' },
      { from: 'guest', text: '1', moreTags: 'source-room-id=2' },
    );
    await expect
      .poll(() => events)
      .toMatchObject([
        {
          platform: 'twitch',
          viewerId: 'mod',
          login: 'mod',
          viewerName: 'Mod',
          rank: 'moderator',
          isReply: true,
          isFromPartner: false,
        },
        { rank: 'vip', isReply: false, isFromPartner: false },
        { rank: 'everyone', isFromPartner: true },
      ]);
  });
});

describe('Streamer.bot', () => {
  it.each([
    [{ password: 'sésame', isEnforced: true }, 'sésame', 'connected'],
    [{ password: 'sésame', isEnforced: true }, 'other', 'wrong-password'],
    [{ password: 'sésame', isEnforced: true }, '', 'wrong-password'],
    [{ password: 'sésame' }, '', 'connected'],
    [{ saysHello: false }, 'unneeded', 'connected'],
  ])('set to %j, with the password “%s”, is %s', async (settings, password, state) => {
    const { is, server } = await reading('Streamer.bot', settings, password);
    await is(state);
    expect(server.listeners()).toBe(Number(state === 'connected'));
  });

  it('brings every platform’s chat and rewards', async () => {
    const { server, is, events } = await reading('Streamer.bot');
    await is('connected');
    const user = { id: '77', login: 'Ann', name: 'Ann', role: 3, subscribed: true };
    server.emit('Twitch.ChatMessage', { text: '@b hi', isReply: true, user });
    server.emit('Twitch.ChatMessage', { text: 'hi', meta: { isFromSharedChatGuest: true }, user });
    server.emit('Twitch.ChatMessage', {
      message: { username: 'old', displayName: 'Old', role: 1, subscriber: true, message: 'hi' },
    });
    server.sayOnYouTube('Boss', 'hi', { isOwner: true });
    server.emit('Kick.ChatMessage', { text: 'hi', user: { ...user, role: 2 } });
    server.redeem('Ann', 'Roll', 'Zoro');
    server.emit('Kick.RewardRedemption', { redeemer: { id: 77, name: 'Ann' }, reward: { title: 'Roll' } });
    await expect
      .poll(() => events)
      .toMatchObject([
        { platform: 'twitch', viewerId: 'ann', rank: 'moderator', isReply: true, isFromPartner: false },
        { rank: 'everyone', isFromPartner: true },
        { viewerId: 'old', viewerName: 'Old', rank: 'subscriber', text: 'hi' },
        { platform: 'youtube', viewerId: 'UCBoss', viewerName: 'Boss', rank: 'broadcaster' },
        { platform: 'kick', viewerId: '77', rank: 'vip' },
        { platform: 'twitch', viewerName: 'Ann', reward: 'Roll', text: 'Zoro' },
        { platform: 'kick', viewerId: '77', reward: 'Roll' },
      ]);
  });
});
