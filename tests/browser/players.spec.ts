import { openChat } from '../../scripts/harness/setups.ts';
import { acknowledged, button, draw, expect, inDialog, playRun, shows, tab, test } from './support/fixtures.ts';

const team = (page, name) => page.getByRole('list', { name, exact: true }).locator('bdi');
const score = (page) => page.getByRole('region', { name: 'Score' });
const players = (page) => page.getByLabel('Players');

async function retype(page, line, text) {
  await players(page).evaluate((field, place) => {
    const start = field.value.split('\n').slice(0, place).join('\n').length + Math.sign(place);
    field.focus();
    field.setSelectionRange(start, start + field.value.split('\n')[place].length);
  }, line);
  await page.keyboard.type(text);
}

test('names are typed, corrected and replaced, and a named side takes its score across', async ({ onAir }) => {
  const { control, overlay } = await onAir();
  await tab(control, 'Lobby').click();
  await players(control).pressSequentially('Ann\nBbo\nCy\nDi');
  await control.getByLabel('Name of Team A').fill('<b>Pirates');
  await control.keyboard.press('Enter');
  await expect(team(control, 'Team A')).toHaveText(['Ann', 'Bbo']);
  await control.getByLabel('Name of Team A').blur();
  await playRun([control, overlay], () => control.keyboard.press('m'));
  await button(control, '<b>Pirates won').click();

  await retype(control, 1, 'Bob');
  await retype(control, 2, 'Zed');
  await players(control).blur();
  await expect(overlay.getByText('Bob1 win')).toBeVisible();
  await expect(control.getByText('Cy is now called Zed')).toBeVisible();
  await button(control, 'No, that is someone else').click();
  await expect(overlay.getByText('Cy', { exact: true })).toBeVisible();
  await expect(team(control, 'Team B')).toHaveText(['Zed', 'Di']);

  await button(control, 'Swap sides').click();
  await expect(control.getByLabel('Name of Team B')).toHaveValue('<b>Pirates');
  await playRun([control, overlay], () => control.keyboard.press('r'));
  await button(control, 'Team A won').click();
  await expect(score(overlay)).toHaveText('Team A 1 Score <b>Pirates 1');
});

test('a solo draw is stamped, and each tab keeps its cards', async ({ onAir }) => {
  const { control, overlay } = await onAir();
  await expect(button(control, 'Won')).toBeHidden();
  const solo = await draw(control, 1, overlay);
  await button(control, 'Won').click();
  for (const page of [control, overlay]) await expect(page.getByText('WON', { exact: true })).toBeVisible();
  await tab(control, 'Challenge').click();
  await control.getByRole('button', { name: /^Start/ }).click();
  const played = await draw(control, 2, overlay);
  await tab(control, 'Solo').click();
  await shows(overlay, solo);
  await tab(control, 'Challenge').click();
  await shows(overlay, played);
});

test('a double click on any control counts once', async ({ open, site }) => {
  const page = await open(site.url, { commands: openChat() });
  const files = [];
  page.on('download', (download) => files.push(download));
  await expect(page.getByText('Chat connected')).toBeVisible();
  await tab(page, 'Lobby').click();
  await players(page).fill('1\n2\n3\n4\n5\n6\n7');
  site.twitch.say(...['Ann', 'Bo', 'Cy'].map((from) => ({ from, text: '!join' })));
  await expect(page.getByRole('list', { name: 'Waiting' }).getByRole('listitem')).toHaveCount(3);
  await button(page, 'Fill the seats').click();
  await button(page, 'Swap all viewers').dblclick();
  await playRun([page], () => button(page, 'Draw the lobby').click());
  await button(page, 'Lock Bo').dblclick();
  await page.getByLabel('No character twice in a series').dblclick();
  await acknowledged(page);
  await expect(button(page, 'Unlock Bo')).toBeVisible();
  await expect(page.getByLabel('No character twice in a series')).toBeChecked();

  await inDialog(page, 'History', (dialog) => button(dialog, 'Export CSV').dblclick());
  await inDialog(page, 'Rules', async (dialog) => {
    await tab(page, 'Handicaps').click();
    await dialog.getByLabel('A new handicap').fill('One hand');
    await button(dialog, 'Add').dblclick();
    await expect(dialog.getByRole('listitem')).toHaveCount(13);
    await expect(dialog.getByRole('alert')).toBeHidden();
  });
  await expect.poll(() => files.length).toBe(1);
});
