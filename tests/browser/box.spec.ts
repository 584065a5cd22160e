import { TEST_SITES } from '../../scripts/setup/testSites.js';
import { UNIT_COUNT } from '../support/gameData.ts';
import { badge, button, copiedBy, expect, grid, openDialog, PHONE, rosterOf, test } from './support/fixtures.ts';
import { hostStatically } from './support/sites.ts';

const viewport = { width: 390, height: 844 };
const known = (page) => page.getByRole('list', { name: 'Known characters' });
const status = (page) => page.getByRole('dialog').getByRole('status');
const middleOf = async (tile) =>
  tile.boundingBox().then(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));

/** A real touch, which the browser may turn into a scroll. */
async function swipe(page, from, to) {
  const devTools = await page.context().newCDPSession(page);
  const at = (share) => [{ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }];
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (const share of [0.1, 0.2, 1])
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a viewer makes a box on a phone, on a static site, and its code gives the streamer that box', async ({
  open,
}) => {
  const host = await hostStatically(TEST_SITES.relay);
  const phone = await open(host.url, { ...PHONE, viewport });
  await expect(
    phone
      .getByRole('main')
      .getByText(/OBS|overlay|on air/i)
      .filter({ visible: true }),
  ).toHaveCount(0);
  await button(phone, 'My box and code').tap();
  await phone.getByRole('button', { name: /^All \d/ }).tap();
  await expect(status(phone)).toHaveText(`${UNIT_COUNT} of ${UNIT_COUNT} in My box`);
  const screens = await known(phone).evaluate(({ parentElement: list }) => list.scrollHeight / list.clientHeight);
  expect(screens / UNIT_COUNT).toBeLessThanOrEqual(12 / 366);

  await phone.getByRole('button', { name: /^All \d/ }).tap();
  const tiles = known(phone).getByRole('checkbox');
  await swipe(phone, await middleOf(tiles.nth(0)), await middleOf(tiles.nth(3)));
  await expect(status(phone)).toContainText('4 of');
  await swipe(phone, await middleOf(tiles.nth(15)), await middleOf(tiles.nth(5)));
  await expect.poll(() => known(phone).evaluate(({ parentElement }) => parentElement.scrollTop)).toBeGreaterThan(0);
  await expect(status(phone)).toContainText('4 of');

  await phone.setViewportSize({ ...viewport, height: viewport.height / 2 });
  await phone.getByLabel('Find by name').fill('zoro');
  await phone.keyboard.press('Enter');
  await expect(tiles.nth(5)).toBeInViewport({ ratio: 0.99 });
  await tiles.nth(4).tap({ position: { x: 20, y: 60 } });
  await expect(status(phone)).toContainText('5 of');
  const code = await copiedBy(phone, 'Copy my box code');
  await button(phone, 'More').tap();
  const link = await copiedBy(phone, 'Copy a share link');
  await button(phone, 'Close').tap();
  const names = (await grid(phone).getByRole('listitem').allTextContents()).sort();

  const streamer = await open();
  for (const text of [` ${code.toUpperCase()}\u{e0000}`, link]) {
    await (await openDialog(streamer, 'Paste a list')).getByLabel('List', { exact: true }).fill(text);
    await button(streamer, 'Preview').click();
    await button(streamer, 'Import').click();
    await expect(badge(streamer)).toContainText('5/5');
    expect((await grid(streamer).getByRole('listitem').allTextContents()).sort()).toEqual(names);
  }
  const friend = await open(link);
  await expect(friend.getByLabel('Name of the new roster')).toHaveValue('My box');
  await expect(status(friend)).toContainText('5 characters');
  host.dispose();
});

test('a drag with the mouse is one step, and Take back shows the roster that it changes', async ({ open, site }) => {
  const page = await open(`${site.url}#box`, { commands: rosterOf(1), viewport: { width: 1200, height: 800 } });
  const tiles = known(page).getByRole('checkbox');
  await tiles.nth(1).hover();
  await page.mouse.down();
  await tiles.nth(4).hover({ force: true });
  await expect(tiles.nth(3)).toBeChecked();
  await page.mouse.up();
  await expect(status(page)).toContainText('5 of');
  await page.getByLabel('Editing').selectOption('Full game');
  await button(page, 'Take back').click();
  await expect(status(page)).toHaveText(`1 of ${UNIT_COUNT} in Few`);

  await page.getByLabel('Editing').selectOption('Featured');
  await button(page, 'Start with all ticked').click();
  await expect(status(page)).toHaveText(`${UNIT_COUNT} of ${UNIT_COUNT} in My box`);
});

test('Escape never discards a list, its answers or an edit, and an unclear mark is explained once', async ({
  open,
}) => {
  const page = await open();
  const dialog = await openDialog(page, 'Paste a list');
  async function escapeThrice() {
    for (let press = 0; press < 3; press++) await page.keyboard.press('Escape');
    await expect(page.getByRole('alert')).toContainText('Escape keeps your unsaved work');
  }
  await dialog.getByRole('textbox').fill('Name,Owned\nZoro,yes\nNami,yes\nSanji,yes\nFR Shanks,soon\nZephyr,soon');
  await escapeThrice();
  await button(dialog, 'Preview').click();
  await dialog.getByRole('combobox', { name: 'Character for Zoro' }).waitFor();
  await page.keyboard.type('11');
  await escapeThrice();
  await expect(status(page)).toHaveText('2 characters for the new roster. 3 open questions are left out.');
  await dialog.getByLabel('“soon” under Owned means').selectOption('Owned');
  await expect(status(page)).toHaveText('4 characters for the new roster. 1 open question is left out.');
  await button(dialog, 'Close').click();

  await openDialog(page, 'Rosters and characters');
  await button(page, 'New character').click();
  await page.getByLabel('Name', { exact: true }).fill('Half typed');
  await escapeThrice();
  await page.getByLabel('Name', { exact: true }).fill('');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
});
