// Answers in chat, from the local program to a stand-in for Streamer.bot.
import { expect, it, onTestFinished } from 'vitest';
import { startRelaySite } from '../../scripts/harness/relaySite.ts';
import { waitingAtom } from '../../src/core/formats/lobby/queue.ts';
import { chatLogSlice } from '../../src/core/play/chat/log.ts';
import { relayForControl } from '../../src/io/transport/relay/control.ts';
import { askProgram } from '../../src/io/transport/relay/program.ts';
import { newAccess, openPage, soon } from '../support/hostedPages.ts';
import { hurryUntil } from '../support/hurried.ts';

async function onAir(botSettings, password) {
  const site = await startRelaySite('public');
  onTestFinished(() => site.dispose());
  const bot = Object.assign(site.bot, botSettings);
  await askProgram(site.url, { type: 'set-streamer-bot', address: bot.url, password });
  const page = openPage(relayForControl(site.url), newAccess());
  page.send({ type: 'set-chat', settings: { hasStreamerBot: true, repliesInChat: true } });
  page.perform('lobby');
  await page.settled();
  await soon(() => page.status().chat.streamerBot).toBe('connected');
  return {
    site,
    bot,
    page,
    sent: () => bot.sent.map(({ platform, message }) => `${platform}: ${message}`),
    onStream: () => page.get(chatLogSlice.atom).answers.flatMap(({ names }) => names),
  };
}

const SECRET = 'sésame';

it.each([true, false])(
  'with its password (enforced: %s), it replies on the platform that asked, and never to itself',
  async (isEnforced) => {
    const { bot, page, sent, onStream } = await onAir({ password: SECRET, isEnforced }, SECRET);
    page.send({ type: 'set-style', style: { language: 'es' } });
    await page.settled();
    bot.sayOnTwitch('Ann', '!join');
    bot.sayOnYouTube('/Bo', '!join');
    await soon(sent).toHaveLength(2);
    bot.sayOnTwitch('CrewBot', '!join to play with us');
    bot.sayOnTwitch('Cy', '!join');
    await soon(() => sent().sort()).toEqual([
      'twitch: @Ann Estás en la cola, en el lugar 1.',
      'twitch: @Cy Estás en la cola, en el lugar 3.',
      'youtube: @/Bo Estás en la cola, en el lugar 2.',
    ]);
    await soon(() => page.get(waitingAtom).map(({ name }) => name)).toEqual(['Ann', '/Bo', 'Cy']);
    expect([page.status().replies, onStream()]).toEqual(['ready', []]);
  },
);

it.each([
  ['it has none', {}, ''],
  ['it has none, although one was given', {}, SECRET],
  ['none was given', { password: SECRET }, ''],
])(
  'without a password, because %s, chat is read, the page says why, and the answer is on stream',
  async (_why, settings, password) => {
    const { bot, page, sent, onStream } = await onAir(settings, password);
    bot.sayOnTwitch('Ann', '!join');
    await soon(onStream).toEqual(['Ann']);
    expect([page.status().replies, sent()]).toEqual(['no-login', []]);
  },
);

it.each(['refuse', 'ignore', 'hang up'])(
  'where it does %s, that answer is on stream, is not sent twice, and the next goes out',
  async (onSend) => {
    const { site, bot, page, sent, onStream } = await onAir({ password: SECRET, onSend }, SECRET);
    bot.sayOnTwitch('Ann', '!join');
    await soon(sent).toHaveLength(1);
    if (onSend === 'ignore') site.skip(5000);
    await soon(onStream).toEqual(['Ann']);
    await soon(() => [page.status().replies, bot.listeners()]).toEqual([onSend === 'hang up' ? 'ready' : 'failed', 1]);
    bot.onSend = 'take';
    bot.sayOnTwitch('Bo', '!join');
    await soon(sent).toEqual(['twitch: @Ann Joined at place 1.', 'twitch: @Bo Joined at place 2.']);
    await soon(() => page.status().replies).toBe('ready');
  },
);

it('while it is away, viewers of Twitch’s own chat are answered on stream', async () => {
  const { site, bot, page, sent, onStream } = await onAir({ password: SECRET }, SECRET);
  page.send({ type: 'set-chat', settings: { isOn: true, channel: 'streamer' } });
  bot.isOff = true;
  bot.drop();
  await soon(() => [page.status().chat.twitch, page.status().replies]).toEqual(['connected', 'no-bot']);
  site.twitch.say({ from: 'ann', text: '!join' });
  await soon(onStream).toEqual(['ann']);
  bot.isOff = false;
  await hurryUntil(site, () => page.status()?.replies === 'ready');
  site.twitch.say({ from: 'ann', text: '!queue' });
  await soon(sent).toEqual(['twitch: @ann You are at place 1 of 1.']);
});
