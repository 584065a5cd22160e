// Names on stream: in their order, whole, and as large as they fit.
import { FULL_GAME } from '../../scripts/harness/setups.ts';
import { button, expect, playRun, test } from './support/fixtures.ts';
import { hasEmojiFont } from './support/fonts.ts';
import { rgbaOf } from './support/pixels.ts';
import { skipAll } from './support/time.ts';

const SOURCE = { viewport: { width: 1280, height: 720 } };
const lobbyOf = (add) => [
  { type: 'set-mode', mode: 'lobby' },
  { type: 'change-players', add, remove: [] },
];

/** The left edge and the line of each word that an element holds. */
function placesOfTexts(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    for (const { 0: text, index } of walker.currentNode.data.matchAll(/\S+/g)) {
      const range = document.createRange();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + text.length);
      const tops = [...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => Math.round(top));
      texts.push({ text, left: range.getBoundingClientRect().left, lines: new Set(tops).size });
    }
  }
  return texts;
}

test('in Arabic, a parked name keeps the order of its words', async ({ onAir }) => {
  const { control, overlay } = await onAir({
    control: { commands: [...FULL_GAME, { type: 'set-style', style: { language: 'ar', parkAfterSeconds: 12 } }] },
    overlay: SOURCE,
  });
  await button(control, 'Pin Gear Five Monkey D. Luffy').click();
  await expect(overlay.getByRole('listitem')).toHaveCount(1);
  await skipAll(12_000, control, overlay);
  const words = await overlay.locator('[dir=rtl] [data-corner] b').evaluate(placesOfTexts);
  expect(words.sort((a, b) => a.left - b.left).map(({ text }) => text)).toEqual(['Monkey', 'D.', 'Luffy']);
});

test('a player’s name is whole on its plate, and as large as it fits', async ({ onAir }) => {
  test.skip(!hasEmojiFont(), 'This needs an emoji font.');
  const names = ['Ann', 'علي يحيى', '👨‍👩‍👧‍👦👨‍👩‍👧‍👦👨‍👩‍👧‍👦', 'W'.repeat(25)];
  const { control, overlay } = await onAir({
    control: { commands: [...FULL_GAME, ...lobbyOf(names)] },
    overlay: SOURCE,
  });
  await playRun([control, overlay], () => button(control, 'Draw the lobby').click());
  const plates = names.map((name) => overlay.locator('p[data-won]', { hasText: name }));
  const fitOf = (plate) =>
    plate.evaluate((own) => ({
      size: parseFloat(getComputedStyle(own.firstChild).fontSize) / parseFloat(getComputedStyle(own).fontSize),
      share: own.firstChild.offsetWidth / own.offsetWidth,
    }));
  await overlay.evaluate(() => document.fonts.ready);
  await expect.poll(async () => (await fitOf(plates[3])).share).toBeGreaterThan(0.9);
  const [plain, , , long] = await Promise.all(plates.map(fitOf));
  expect([plain.size, long.share < 1]).toEqual([1, true]);

  // White ink that reaches a plate's top or foot has been cut off there, or hangs out of it.
  for (const plate of [plates[1], plates[2]]) {
    const { data, info } = await rgbaOf(await plate.screenshot());
    const hasInk = (row) =>
      data.subarray(row * info.width * 4, (row + 1) * info.width * 4).some((value, at) => at % 4 === 1 && value > 200);
    const inkedRows = Array.from({ length: info.height }, (_, row) => row).filter(hasInk);
    expect(inkedRows[0]).toBeGreaterThan(1);
    expect(inkedRows.at(-1)).toBeLessThan(info.height - 2);
    expect(inkedRows.at(-1) - inkedRows[0]).toBeGreaterThan(info.height * 0.65);
  }
});

test('a long Japanese name breaks between its words on a small card, parked too', async ({ onAir }) => {
  const commands = [
    { type: 'choose-roster', rosterId: 'full' },
    { type: 'set-search', search: 'Whole Cake Island' },
    { type: 'set-style', style: { names: 'ja', parkAfterSeconds: 12 } },
    ...lobbyOf(['Ann', 'Bo']),
  ];
  const { control, overlay } = await onAir({ control: { commands } });
  await playRun([control, overlay], () => button(control, 'Draw the lobby').click());
  await skipAll(12_000, control, overlay);
  for (const names of [overlay.locator('li strong'), overlay.locator('[data-corner] [data-tier] b')]) {
    await expect(names).toHaveCount(4);
    const words = (await Promise.all((await names.all()).map((name) => name.evaluate(placesOfTexts)))).flat();
    expect([words.length >= 8, words.filter(({ lines }) => lines > 1)]).toEqual([true, []]);
  }
});
