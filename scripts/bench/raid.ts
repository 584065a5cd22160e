import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { STEP_COUNT } from '../../src/core/draw/timeline.ts';
import { boxCodeOf } from '../../src/core/roster/boxCode.ts';
import { bundledGame, bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { CHAT_LINES } from '../../src/core/sync/chatReplier.ts';
import { askProgram } from '../../src/io/transport/relay/program.ts';
import { openPage, overlayLinkOf, whenDrawing } from '../harness/pages.ts';
import { withoutWebGl } from '../harness/probes.ts';
import { withProgram } from '../harness/program.ts';
import { FULL_GAME } from '../harness/setups.ts';
import type { FakeStreamerBot } from '../harness/streamerBot.ts';
import { inBrowser, report } from './report.ts';

const LINES = 2000;
const RAID_MS = 10_000;
const BATCHES = 500;
const PLAYERS = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

const listening =
  (frames: string[]) =>
  async (page: Page): Promise<unknown> =>
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(String(payload))));

/** Each raider brings a box of their own and then joins, on Twitch and YouTube in turn. */
function linesOf(bot: FakeStreamerBot): (() => void)[] {
  return Array.from({ length: LINES / 2 }, (_, raider) => {
    const say = raider % 2 ? bot.sayOnYouTube : bot.sayOnTwitch;
    const ids = bundledUnits.flatMap(({ id }, place) => ((place * (raider + 7)) % 11 < 5 ? id : []));
    return [`!box ${boxCodeOf(ids, bundledGame)}`, `!join Pirate ${raider}`].map(
      (text) => () => say(`raider_${raider}`, text),
    );
  }).flat();
}

async function raidWithDraw(browser: Browser, url: string, bot: FakeStreamerBot, drawsAfterMs: number): Promise<void> {
  bot.password = 'raid';
  await askProgram(url, { type: 'set-streamer-bot', address: bot.url, password: bot.password });
  const [toControl, toOverlay, lines] = [[] as string[], [] as string[], linesOf(bot)];
  const control = await openPage(browser, url, {
    commands: [
      ...FULL_GAME,
      { type: 'set-chat', settings: { hasStreamerBot: true, repliesInChat: true } },
      { type: 'set-mode', mode: 'lobby' },
      { type: 'change-players', add: PLAYERS, remove: [] },
    ],
    scripts: [withoutWebGl],
    prepare: listening(toControl),
  });
  await whenDrawing(await openPage(browser, await overlayLinkOf(control), { prepare: listening(toOverlay) }));
  await control.getByText('Chat connected').waitFor();

  toControl.length = toOverlay.length = 0;
  const startedAt = performance.now();
  const drawn = sleep(drawsAfterMs).then(() => control.keyboard.press('r'));
  for (let batch = 0; batch < BATCHES; batch++) {
    await sleep(Math.max(0, startedAt + (batch / BATCHES) * RAID_MS - performance.now()));
    for (const say of lines.splice(0, LINES / BATCHES)) say();
  }
  await drawn;
  await sleep(RAID_MS);

  console.log(`  A lobby is drawn ${drawsAfterMs / 1000} s into ${LINES} lines of !box and !join in 10 s`);
  const steps = toOverlay.filter((text) => text.includes('"results":[{')).length;
  report(`Steps that did not reach the overlay, of ${STEP_COUNT}`, STEP_COUNT - steps, '', { atMost: 0 });
  // A page may be sent an entry again when it says hello.
  const distinct = (pattern: RegExp): number => new Set(toControl.join('').match(pattern)).size;
  report('Boxes stored', distinct(/"id":"@raider_\d+"(?=[^@]*?"boxCode":"opbr1)/g), '', { atLeast: LINES / 2 });
  report('Writes to the journal', distinct(/"entries":\[\{"revision":\d+/g), '');
  for (const platform of ['twitch', 'youtube'] as const) {
    const sent = bot.sent.filter((line) => line.platform === platform);
    const { gapMs, length } = CHAT_LINES[platform];
    const gaps = sent.slice(1).map(({ at }, place) => at - (sent[place]?.at ?? 0));
    report(`Shortest time between two of ${sent.length} replies on ${platform}`, Math.min(...gaps), 'ms', {
      atLeast: gapMs,
    });
    report('The longest of them', Math.max(...sent.map(({ message }) => message.length)), 'chars', { atMost: length });
  }
}

/** The queue fills in the first two seconds, and is full after that. */
export async function raid(): Promise<void> {
  for (const drawsAfterMs of [0, 1000, 5000])
    await withProgram(({ url, bot }) => inBrowser((browser) => raidWithDraw(browser, url, bot, drawsAfterMs)));
}
