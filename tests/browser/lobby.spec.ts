import sharp from 'sharp';
import { countFrames, framesDuring } from '../../scripts/harness/probes.ts';
import { openChat } from '../../scripts/harness/setups.ts';
import {
  acknowledged,
  badge,
  button,
  copiedBy,
  dockLinkOf,
  draw,
  expect,
  historyOf,
  playRun,
  resultItems,
  rosterOf,
  shows,
  startChallenge,
  tab,
  test,
} from './support/fixtures.ts';

const score = (page) => page.getByRole('region', { name: 'Score' });
const playersIn = (items) => items.map((item) => item.split(': ')[0]);

test('a best of three, from !join to the final score, through a restart', async ({ onAir, open, site }) => {
  const { control, overlay, recorded } = await onAir({ control: { commands: openChat() } });
  const dock = await open(await dockLinkOf(control), { viewport: { width: 460, height: 600 } });
  const pages = [control, dock, overlay];
  async function played(press) {
    const items = await playRun(pages, press);
    for (const page of pages) await shows(page, items);
    return items;
  }
  const scoreIs = async (text) => {
    for (const page of pages) await expect(score(page)).toHaveText(text);
  };

  await expect(control.getByText('Chat connected')).toBeVisible();
  await tab(control, 'Lobby').click();
  await control.getByLabel('Players').fill('Streamer');
  await control.getByLabel('Series', { exact: true }).selectOption('Best of 3');
  await control.getByLabel('No character twice in a series').check();
  await expect(overlay.getByText('Type !join to play')).toBeVisible();
  const viewers = ['<b>Ann</b>', 'ナミ', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
  site.twitch.say(
    ...['Quitter', ...viewers].map((shownAs, place) => ({ from: `viewer${place}`, shownAs, text: '!join' })),
    { from: 'viewer0', text: '!leave' },
  );
  await expect(dock.getByRole('list', { name: 'Waiting' }).getByRole('listitem')).toHaveText(viewers);
  await button(dock, 'Fill the seats').click();
  await expect(control.getByLabel('Players')).toHaveValue(['Streamer', ...viewers.slice(0, 7)].join('\n'));

  const drawn = await played(() => button(control, 'Draw the lobby').click());
  expect(playersIn(drawn)).toEqual(['Streamer', ...viewers.slice(0, 7)].flatMap((name) => [name, name]));
  const first = await played(() => button(dock, 'Reroll ナミ').click());
  expect(first.flatMap((item, place) => (item === drawn[place] ? [] : place))).toEqual([4, 5]);
  expect((await recorded()).map(({ name }, place) => first[place].endsWith(name))).toEqual(Array(16).fill(true));
  expect(await copiedBy(control, 'Copy as text')).toContain(`Team A\n• ${first[0]} + `);
  await button(control, 'Team A won').click();
  await scoreIs('Team A 1 Best of 3 Team B 0');

  await acknowledged(control);
  await site.stop();
  await site.start();
  for (const page of [control, overlay]) await page.reload();
  await shows(overlay, first);
  await button(control, 'Swap in the next viewer for Cy').click();
  await acknowledged(control);
  await expect(dock.getByText('Overlay connected')).toBeVisible();
  const second = await played(() => button(dock, 'Draw the lobby').click());
  expect(playersIn(second).slice(6, 8)).toEqual(['Hal', 'Hal']);
  await button(dock, 'Team B won').click();
  await scoreIs('Team A 1 Best of 3 Team B 1');

  const third = await played(() => control.keyboard.press('r'));
  await button(control, 'Team A won').click();
  await scoreIs('Team A wins 2 Final Team B 1');
  await expect(overlay.getByText('2 wins')).toHaveCount(3);
  expect(new Set([...first, ...second, ...third].map((item) => item.replace(/^.*?: /, ''))).size).toBe(48);
  expect((await historyOf(control)).map((row) => /Team . won/.exec(row)[0])).toEqual([
    'Team A won',
    'Team B won',
    'Team A won',
  ]);
  await button(control, 'Stats').click();
  await expect(control.getByRole('row', { name: /^Streamer/ }).getByRole('cell')).toHaveText(['2', '1', '67%', '1']);
});

test.describe('over firebase', () => {
  test.use({ transport: 'firebase' });

  test('a faulty list says why; a lobby is drawn in WebGL, rests, and gives the stage back to Solo', async ({
    onAir,
  }) => {
    const { control, overlay, recorded } = await onAir({ overlay: { webGl: true, scripts: [countFrames] } });
    const solo = await draw(control, 1, overlay);
    await tab(control, 'Lobby').click();
    for (const [names, message] of [
      ['Ann\nann', '“ann” is there twice'],
      ['1\n2\n3\n4\n5\n6\n7\n8\nNine', 'no seat for “Nine”'],
    ]) {
      await control.getByLabel('Players').fill(names);
      await expect(control.getByRole('alert')).toContainText(message);
    }
    await control.getByLabel('Players').fill('Team A:\n1. Ann\r\n\r\n2. @Bo \n');
    await control.getByLabel('Players').pressSequentially('Cy');
    const items = await playRun([control, overlay], () => button(control, 'Draw the lobby').click());
    expect(playersIn(items)).toEqual(['Ann', 'Ann', 'Bo', 'Bo', 'Cy', 'Cy']);
    await shows(overlay, items);
    await expect.poll(async () => (await recorded()).length).toBe(6);
    await expect.poll(() => framesDuring(overlay, 300)).toBe(0);
    const { channels } = await sharp(
      await overlay.screenshot({ omitBackground: true, style: 'canvas ~ * { opacity: 0 }' }),
    ).stats();
    expect(channels[3].mean).toBeGreaterThan(255 * 0.25);

    await button(control, 'Rules').click();
    await control.getByLabel('The two teams').selectOption('Mirrored');
    await expect(control.getByRole('alert')).toHaveText(
      '“Mirrored” needs teams of one size, and nobody sits opposite Bo.',
    );
    await button(control, 'Close').click();
    await tab(control, 'Solo').click();
    await shows(overlay, solo);
  });
});

test('a challenge over a preset, with lives and a handicap', async ({ onAir }) => {
  const { control, overlay } = await onAir({ control: { commands: rosterOf(12) } });
  await button(control, 'Runner').click();
  const runners = Number(/(\d+)\//.exec(await badge(control).textContent())[1]);
  await button(control, 'More filters').click();
  await control.getByLabel('Name for these filters').fill('Fast');
  await button(control, 'Save as a preset').click();
  await button(control, 'Runner').click();
  await button(control, 'Rules').click();
  await tab(control, 'Handicaps').click();
  await control.getByLabel('Deal a handicap').selectOption('To every player');
  await button(control, 'Close').click();
  await startChallenge(control, async () => {
    await control.getByRole('combobox', { name: 'Characters' }).selectOption(`Preset: Fast (${runners})`);
    await control.getByLabel('Lives').selectOption('1');
  });
  await draw(control, 1, overlay);
  await expect(resultItems(overlay)).toHaveCount(1);
  await expect(overlay.getByText('Handicap:')).toHaveCount(1);
  await button(control, 'Lost').click();
  await expect(overlay.getByRole('region', { name: 'Challenge progress' })).toContainText(
    `Finished 0/${runners}Lives 0/1`,
  );
  await expect(button(control, 'Randomize')).toBeDisabled();
});
