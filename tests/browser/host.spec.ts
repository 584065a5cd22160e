// What one host is for: work from several windows, outages, and storage that fails.
import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { skip } from '../../scripts/harness/pageClock.ts';
import { UNIT_COUNT } from '../support/gameData.ts';
import {
  acknowledged,
  badge,
  button,
  deliver,
  dockLinkOf,
  draw,
  expect,
  historyOf,
  leave,
  openDialog,
  picturesIn,
  rosterOf,
  rosterOptions,
  settled,
  shows,
  startChallenge,
  startRun,
  test,
} from './support/fixtures.ts';
import { overEachHost } from './support/overEachHost.ts';
import { plainImage, showsMagenta } from './support/pixels.ts';
import { newBuildIn } from './support/sites.ts';

const SABO = 'Flame Emperor Sabo';
const starting = (names) => names.map((name) => expect.stringContaining(name));

test('the dock’s evening, and a draw that the browser made with the program stopped, are both kept', async ({
  onAir,
  open,
  site,
}) => {
  const { control, overlay } = await onAir({ control: { commands: rosterOf(12), serviceWorkers: 'allow' } });
  const dock = await open(await dockLinkOf(control));
  await control.waitForFunction(() => navigator.serviceWorker.controller);
  await control.goto(`${site.url}robots.txt`);
  const evening = [...(await draw(dock, 1, overlay)), ...(await draw(dock, 1, overlay))];
  await acknowledged(dock);

  await site.stop();
  await control.goto(site.url);
  await expect(control.getByText('Offline', { exact: true })).toBeVisible();
  const seen = await draw(control);
  await site.start();
  for (const page of [overlay, dock, control]) await shows(page, seen);
  await button(dock, 'Menu').click();
  for (const page of [dock, control])
    await expect.poll(() => historyOf(page)).toEqual(starting([...evening, ...seen].reverse()));
});

test('what two tabs edit, name and import is all kept, and each step can be undone', async ({ open, site }) => {
  const first = await open(site.url, { commands: rosterOf(4) });
  const second = await first.context().newPage();
  await second.goto(site.url);
  await openDialog(first, 'Rosters and characters');
  await first.getByLabel('Find by name').fill(SABO);
  await button(first, `Edit ${SABO}`).click();
  await deliver(button(second, SABO), 'drop', await plainImage('#f0f'));
  await expect.poll(() => picturesIn(button(second, SABO))).toEqual([expect.stringMatching(/^blob:/)]);
  await first.getByLabel('Weight').fill('3');
  await button(first, 'Save').click();

  await button(first, 'Rename').click();
  await openDialog(second, 'Paste a list');
  await second.getByLabel('List', { exact: true }).fill(`${SABO}\nEgghead Jinbe`);
  await button(second, 'Preview').click();
  await button(second, 'Import').click();
  await expect(first.getByRole('dialog').getByRole('status')).toHaveText(`2 of ${UNIT_COUNT} in Imported`);
  await first.getByLabel('Name of the roster').fill('Renamed');
  await button(first, 'Save the name').click();
  await expect(rosterOptions(second)).toHaveText(['Featured', 'Full game', 'Renamed', 'Imported']);
  await expect(button(second, SABO)).toHaveAttribute('title', /75% chance/);
  await expect.poll(() => picturesIn(button(second, SABO))).toEqual([expect.stringMatching(/^blob:/)]);

  await button(first, 'Untick all 1').click();
  await expect(badge(second)).toContainText('1/1');
  for (const [what, count] of [
    ['removal from a roster', '2/2'],
    ['renaming', '2/2'],
    ['import', '4/4'],
    ['edit', '4/4'],
  ]) {
    await expect(button(second, 'Undo')).toHaveAttribute('title', `Take back the last ${what}`);
    await button(second, 'Undo').click();
    await expect(badge(second)).toContainText(count);
  }
  await expect(button(second, SABO)).not.toHaveAttribute('title', /chance/);
});

overEachHost(() => {
  test('a win marked during an outage reaches the overlay and the board afterwards', async ({ onAir, open, site }) => {
    const { control, overlay, link } = await onAir({ control: { commands: rosterOf(4) } });
    const board = await open(`${link}&view=board`);
    await startChallenge(control);
    const [name] = await draw(control, 1, overlay);
    await acknowledged(control);
    await site.stop();
    await expect(control.getByText('Offline', { exact: true })).toBeVisible();
    await button(control, 'Won').click();
    await site.start();
    await expect(overlay.getByRole('region', { name: 'Challenge progress' })).toContainText('Won 1/4');
    await expect(board.getByLabel(`${name}: won`)).toBeVisible();
  });
});

test('with the clock set back an hour during a draw, the run ends, also after a reload', async ({ onAir }) => {
  const { control, overlay } = await onAir();
  const setBackInRun = (...pages) =>
    startRun(
      [control, overlay],
      () => button(control, 'Randomize').click(),
      () => Promise.all(pages.map((page) => skip(page, -3_600_000))),
    );
  await setBackInRun(control, overlay);
  await shows(overlay, await settled(control));
  await setBackInRun(control);
  await control.reload();
  await expect(badge(control)).toContainText('10/12');
  await shows(overlay, await settled(control));
});

test('a program whose files were emptied recovers from the open page, art included', async ({ onAir, open, site }) => {
  const { control, link } = await onAir();
  await button(control, `Pin ${SABO}`).click();
  await deliver(button(control, SABO), 'drop', await plainImage('#f0f'));
  await expect.poll(() => readdirSync(join(site.dataDir, 'art'))).toEqual([expect.stringMatching(/[\da-f]{12}$/)]);
  await site.stop();
  for (const folder of ['sessions', 'art'].map((name) => join(site.dataDir, name)))
    for (const name of readdirSync(folder)) truncateSync(join(folder, name));
  await site.start();
  const overlay = await open(link);
  await shows(overlay, [SABO]);
  await expect.poll(() => showsMagenta(overlay)).toBe(true);
});

test('a full disk is reported on the page, also for art, until there is room again', async ({ onAir, site }) => {
  const { control, overlay } = await onAir();
  await acknowledged(control);
  site.setDiskFull(true);
  await button(control, `Pin ${SABO}`).click();
  await shows(overlay, [SABO]);
  await deliver(button(control, SABO), 'drop', await plainImage('#f0f'));
  await expect(control.getByRole('alert')).toHaveText([
    /changes are not saved yet\. The disk is full/,
    /art is not saved yet.*The disk is full/,
  ]);
  site.setDiskFull(false);
  await expect(control.getByRole('alert')).toHaveCount(0);
  await expect.poll(() => showsMagenta(overlay)).toBe(true);
});

test('a Clear that was pressed offline is refused with a notice if another window has drawn since', async ({
  onAir,
  open,
  site,
}) => {
  const { control, overlay } = await onAir();
  const dock = await open(await dockLinkOf(control));
  await draw(control, 1, overlay, dock);
  await acknowledged(control);
  await site.stop();
  await button(control, 'Clear').click();
  await leave(control);
  await site.start();
  await expect(dock.getByText('Overlay connected')).toBeVisible();
  const later = await draw(dock, 1, overlay);
  await acknowledged(dock);
  await control.goto(site.url);
  await expect(control.getByText(/had changed in the meantime/)).toBeVisible();
  for (const page of [control, overlay]) await shows(page, later);
});

test('what a second tab edits with the program stopped is delivered by the first, after the second has closed', async ({
  onAir,
  open,
  site,
}) => {
  const { control } = await onAir();
  const dock = await open(await dockLinkOf(control));
  const second = await control.context().newPage();
  await second.goto(site.url);
  await expect(second.getByText('Overlay connected')).toBeVisible();
  await site.stop();
  await button(second, SABO).click();
  await expect(badge(second)).toContainText('11/12');
  await second.close();
  await site.start();
  await acknowledged(control);
  for (const page of [control, dock]) await expect(badge(page)).toContainText('11/12');
});

test('a page whose build has been replaced reloads, though not under an open dialog, and loses nothing', async ({
  open,
  site,
}) => {
  const page = await open(site.url, { commands: rosterOf(4) });
  await button(page, SABO).click();
  await openDialog(page, 'Paste a list');
  await page.getByLabel('List', { exact: true }).fill('Typed work');
  await site.stop();
  await site.start(newBuildIn(site.dataDir));
  await expect(page.getByText(/new version/)).toBeAttached();
  await expect(page.getByLabel('List', { exact: true })).toHaveValue('Typed work');
  await button(page, 'Close').click();
  await expect(page).toHaveTitle(/new build/);
  await expect(badge(page)).toContainText('3/4');
});
