import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { openChat } from '../../scripts/harness/setups.ts';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import { REMOTE_ACTIONS } from '../../src/core/session/actions.ts';
import {
  acknowledged,
  badge,
  button,
  confirm,
  copiedBy,
  dockLinkOf,
  expect,
  inDialog,
  playRun,
  resultItems,
  rosterOf,
  shows,
  startChallenge,
  test,
} from './support/fixtures.ts';
import { overEachHost } from './support/overEachHost.ts';
import { skipAll } from './support/time.ts';

const SMALL_ROSTER = rosterOf(4);
const DOCK = { viewport: { width: 460, height: 600 } };
const remoteUrlOf = (control) =>
  inDialog(control, 'Remote control', async (dialog) => {
    const field = dialog.getByLabel('Remote control URL');
    await expect(field).toHaveAttribute('type', 'password');
    await expect(field).toHaveValue(/opbrRemote/);
    return field.inputValue();
  });
const put = (url, action) =>
  fetch(url, { method: 'PUT', body: JSON.stringify({ action, at: { '.sv': 'timestamp' } }) });

/** Plays a run on all these pages, and checks that they agree on its result. */
async function agreed(pages, start, meanwhile) {
  const names = await playRun(pages, start, meanwhile);
  for (const page of pages) await shows(page, names);
  return names;
}

test('an evening: a challenge by hotkey, remote call and chat, through a reload and a restart', async ({
  onAir,
  open,
  site,
}) => {
  const chat = site.twitch;
  const { control, overlay, link } = await onAir({
    control: { commands: SMALL_ROSTER },
  });
  const dockLink = await dockLinkOf(control);
  const dock = await open(dockLink, DOCK);
  const board = await open(`${link}&view=board`);
  const remote = await remoteUrlOf(control);
  await inDialog(control, 'Chat', async (dialog) => {
    await dialog.getByLabel('Channel', { exact: true }).fill('twitch.tv/Streamer');
    await button(dialog, 'Connect').click();
    await expect(dialog.getByText('Chat connected')).toBeVisible();
  });
  await startChallenge(control, async () => {
    await control.getByLabel('A loss').selectOption('eliminate');
    await control.getByLabel('Seed').fill('race');
  });
  const pages = [control, dock, overlay];
  const progressIs = async (text) => {
    for (const page of [...pages, board])
      await expect(page.getByRole('region', { name: 'Challenge progress' })).toHaveText(text);
  };
  await progressIs(/Won 0\/4.*Seeded race/);

  const [first] = await agreed(pages, () => control.keyboard.press('r'));
  await control.keyboard.press('w');
  await progressIs(/Won 1\/4.*Streak 1/);

  const [second] = await agreed(
    pages,
    async () => expect((await put(remote, 'randomize')).status).toBe(200),
    async () => expect(await (await put(remote, 'randomize')).json()).toEqual({ error: 'A draw is running.' }),
  );
  await button(dock, 'Won').click();
  await progressIs(/Won 2\/4/);
  await put(remote, 'undo');
  await progressIs(/Won 1\/4/);
  await put(remote, 'lost');
  await progressIs(/Won 1\/4.*Out 1.*Streak 0/);

  await control.reload();
  await site.stop();
  await expect(dock.getByText('Offline')).toBeVisible();
  await site.start();
  for (const page of [control, dock]) await expect(page.getByText('Overlay connected')).toBeVisible();
  await expect(control.getByText('Chat connected')).toBeVisible();
  await expect.poll(chat.readers).toEqual(['#streamer']);

  const pair = await agreed(pages, () =>
    chat.say(
      { from: 'lurker', text: '!roll' },
      { from: 'helper', shownAs: '<i>Helper</i>', badge: 'moderator', text: '!roll2 \u{E0000}' },
    ),
  );
  await expect(overlay.getByText('Rolled by <i>Helper</i>')).toBeVisible();
  await dock.keyboard.press('w');
  await expect(overlay.getByText('Challenge over')).toBeVisible();
  await progressIs(/Finished 3\/4.*Out 1/);
  await expect(board.getByLabel(`${second}: out`)).toBeVisible();
  await expect(board.getByLabel(/: won$/)).toHaveCount(3);

  await button(dock, 'Menu').click();
  for (const page of [control, dock]) {
    await inDialog(page, 'History', (dialog) =>
      expect(dialog.getByRole('listitem')).toHaveText([
        new RegExp(`^${pair.join('')}.*<i>Helper</i>Won$`),
        new RegExp(`^${second}.*Remote controlLost$`),
        new RegExp(`^${first}.*YouWon$`),
      ]),
    );
    expect(await page.locator('body').innerText()).not.toContain(dockLink.slice(-36));
  }
});

test('chat votes between two cards, once each, with live bars on the overlay', async ({ onAir, site }) => {
  const chat = site.twitch;
  const { control, overlay } = await onAir({
    control: { commands: [...rosterOf(12), ...openChat({ voteSeconds: 120 })] },
  });
  await expect(control.getByText('Chat connected')).toBeVisible();
  const [, second] = await agreed([control, overlay], () => button(control, 'Start a chat vote').click());
  chat.say({ from: 'a', text: '1' }, { from: 'b', text: '2' }, { from: 'c', text: '2' }, { from: 'a', text: '1' });
  await expect(overlay.getByText(/^\d+ votes?$/)).toHaveText(['1 vote', '2 votes']);
  chat.say({ from: 'd', text: '2' });
  await expect(overlay.getByText('3 votes')).toBeVisible();
  await skipAll(120_000, control);
  await expect(resultItems(overlay)).toHaveText([second]);
  await expect(badge(control)).toContainText('11/12');
});

overEachHost(() => {
  test('a dock works alone, by remote control too, and the browser catches up', async ({ onAir, open, site }) => {
    const { control, overlay } = await onAir({ control: { commands: SMALL_ROSTER } });
    const remote = await remoteUrlOf(control);
    const dock = await open(await dockLinkOf(control), DOCK);
    await expect(badge(dock)).toContainText('4/4');
    await expect(button(dock, 'Undo')).toBeInViewport();
    await control.goto(`${site.url}robots.txt`);
    await button(dock, 'Red').click();
    await button(dock, 'Red').click();
    await acknowledged(dock);
    const names = await agreed([dock, overlay], () => put(remote, 'multi-randomize'));
    await control.goto(site.url);
    await expect(badge(control)).toContainText('2/4');
    for (const page of [control, overlay]) await shows(page, names);

    await inDialog(control, 'OBS dock and links', (dialog) => confirm(dialog, 'Reset link', 'Yes, reset the link'));
    await expect(dock.getByText('This dock link no longer works')).toBeVisible();
  });
});

test('the dialog’s URLs and its command run as pasted, with no page open, and a reset secret stops them', async ({
  onAir,
  site,
}) => {
  const { control, overlay } = await onAir();
  const [url, command] = await inDialog(control, 'Remote control', async (dialog) => {
    await button(dialog, 'Copy URL for clear').waitFor();
    const listed = (await dialog.locator('li code').allTextContents()).map((path) => path.split('?')[0]);
    expect(REMOTE_ACTIONS.filter((action) => !listed.includes(action))).toEqual(['preset']);
    return [await copiedBy(dialog, 'Copy URL for multi-randomize'), await copiedBy(dialog, 'Copy the command')];
  });
  await acknowledged(control);
  await control.goto(url);
  await expect(resultItems(overlay)).toHaveCount(2);
  site.skip(RUN_MS);
  const { stdout } = await promisify(exec)(command, { env: { ...process.env, NO_PROXY: '*', no_proxy: '*' } });
  expect(JSON.parse(stdout)).toMatchObject({ action: 'randomize' });

  await control.goto(site.url);
  await inDialog(control, 'Remote control', (dialog) => confirm(dialog, 'Reset the secret', 'Yes, stop the old URL'));
  await acknowledged(control);
  expect((await fetch(url)).status).toBe(401);
});
