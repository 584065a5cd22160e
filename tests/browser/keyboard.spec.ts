import { FEATURED_COUNT } from '../support/gameData.ts';
import { badge, button, draw, expect, grid, playRun, resultItems, rosterOf, test } from './support/fixtures.ts';

/** A key of any layout, as the browser gets it from the system. */
async function strike(page, key, code, more = {}) {
  const devTools = await page.context().newCDPSession(page);
  for (const type of ['rawKeyDown', 'keyUp'])
    await devTools.send('Input.dispatchKeyEvent', { type, key, code, ...more });
}

test('the keyboard does everything: one tab stop for the grid, arrows in it, and hotkeys that keep quiet in a field', async ({
  open,
}) => {
  const page = await open();
  const cards = grid(page).locator('[aria-pressed]');
  await badge(page).waitFor();
  await page.keyboard.press('/');
  await page.keyboard.type('rmw');
  await expect(page.getByPlaceholder('Search for')).toHaveValue('rmw');
  await expect(resultItems(page)).toHaveCount(0);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(badge(page)).toContainText(`${FEATURED_COUNT}/${FEATURED_COUNT}`);
  await page.keyboard.press('Escape');
  await expect(cards.first()).toBeFocused();
  await expect(grid(page).locator('button:not([tabindex="-1"])')).toHaveCount(1);
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowUp', 'Enter', 'ArrowRight', 'p']) await page.keyboard.press(key);
  await expect(cards.nth(1)).toHaveAttribute('aria-pressed', 'false');
  await expect(cards.nth(2)).toHaveCSS('outline-style', 'solid');
  await expect(resultItems(page)).toHaveText([await cards.nth(2).getAttribute('aria-label')]);
  for (const key of ['z', 'Control+z']) await page.keyboard.press(key);
  await expect(badge(page)).toContainText(`${FEATURED_COUNT}/${FEATURED_COUNT}`);

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Hotkeys' })).toContainText('Multi-Randomize');
  await page.keyboard.press('Escape');
  await expect(cards.nth(2)).toBeFocused();
});

test('hotkeys work on other layouts and after the roster select, and not while a word is composed', async ({
  open,
}) => {
  const page = await open(undefined, { commands: rosterOf(12) });
  const roster = page.getByLabel('Roster', { exact: true });
  await roster.focus();
  expect(await playRun([page], () => strike(page, 'ة', 'KeyM'))).toHaveLength(2);
  await expect(roster.locator('option:checked')).toHaveText('Few');

  await strike(page, 'Process', 'KeyC', { windowsVirtualKeyCode: 229 });
  await expect(resultItems(page)).toHaveCount(2);
  await strike(page, 'с', 'KeyC');
  await expect(resultItems(page)).toHaveCount(0);

  const search = page.getByPlaceholder('Search for');
  await search.fill('nami');
  await strike(page, 'Escape', 'Escape', { windowsVirtualKeyCode: 229 });
  await expect(search).toBeFocused();
});

test('a hotkey is rebound, also in another tab and after a reload, and the one that had its key takes the old one', async ({
  open,
}) => {
  const page = await open(undefined, { commands: rosterOf(5) });
  const second = await page.context().newPage();
  await second.goto(page.url());
  for (const each of [second, page]) await button(each, 'Hotkeys').click();
  await button(page, 'Randomize, or draw the lobby R').click();
  await page.keyboard.press('c');
  for (const each of [page, second]) await expect(button(each, 'Clear the cards R')).toBeVisible();
  await page.reload();
  await badge(page).waitFor();
  expect(await playRun([page], () => page.keyboard.press('c'))).toHaveLength(1);
  await page.keyboard.press('r');
  await expect(resultItems(page)).toHaveCount(0);
});

test('the focus comes back after a reroll, and after Escape in a dialog or the menu', async ({ open }) => {
  const page = await open(undefined, { commands: rosterOf(5) });
  await draw(page);
  const reroll = button(page, 'Reroll card 1');
  await playRun([page], () => reroll.press('Enter'));
  await expect(reroll).toBeFocused();

  await button(page, 'Language').press('Enter');
  await button(page, 'Close').press('Escape');
  await expect(button(page, 'Language')).toBeFocused();
  await button(page, 'History').press('Escape');
  await expect(button(page, 'Menu')).toBeFocused();
});

test('Escape leads from each new search to its first match', async ({ open }) => {
  const page = await open(undefined, { commands: rosterOf(12) });
  await badge(page).waitFor();
  for (const [text, name] of [
    ['bepo', 'Winner Island Bepo'],
    ['shanks', 'FILM RED Shanks'],
  ]) {
    await page.keyboard.press('/');
    await page.getByPlaceholder('Search for').fill(text);
    for (const key of ['Escape', 'Enter']) await page.keyboard.press(key);
    await expect(button(page, name)).toHaveAttribute('aria-pressed', 'false');
    await expect(button(page, name)).toBeInViewport();
  }
  await expect(button(page, 'Winner Island Bepo')).toHaveAttribute('aria-pressed', 'false');
});
