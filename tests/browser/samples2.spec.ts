// What format version 2 stored: own art, a challenge, a series in progress, a queue, waiting rewards and undo steps.
import { readFileSync } from 'node:fs';
import { restartOnVersion2, VERSION_2 } from '../support/samples.ts';
import { besidesOutages, button, expect, historyOf, inDialog, rosterOptions, tab, test } from './support/fixtures.ts';

const { folder, browserStorage, links } = VERSION_2;

async function expectWhole(page, rosters = ['Sample box']) {
  await expect(rosterOptions(page)).toHaveText(['Featured', 'Full game', ...rosters]);
  await page.getByRole('combobox', { name: 'Roster', exact: true }).selectOption('Sample box');
  await expect(page.getByRole('main')).toContainText(/Team A\s*2\s*Best of 5\s*Team B\s*1/);
  await expect(page.getByRole('main')).toContainText(/Eve.*Flo/);
  expect(await historyOf(page)).toHaveLength(8);
  await expect(button(page, 'Undo')).toBeEnabled();
  await tab(page, 'Challenge').click();
  await expect(page.getByRole('region', { name: 'Challenge progress' })).toContainText('Won 2/9');
  await expect(button(page, 'Newcomer').locator('img[src^="blob:"], img[src^="data:"]')).toBeAttached();
  expect([await page.evaluate(() => localStorage.opbrSessionId), besidesOutages(page.errors)]).toEqual([
    links.program.current.session,
    [],
  ]);
}

async function fillDatabases(databases) {
  const revive = (value) =>
    value.base64 ? new Blob([Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0))], value) : value;
  for (const [name, stores] of Object.entries(databases)) {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => {
      for (const [storeName, records] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(storeName);
        for (const [key, value] of records) store.put(revive(value), key);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }
}

test('version 2 of a browser’s storage opens whole with no data folder, with the command that was waiting in it', async ({
  open,
  site,
}) => {
  const page = await open(site.url, {
    stored: browserStorage.localStorage,
    async prepare(opened) {
      await opened.goto(`${site.url}version.json`);
      await opened.evaluate(fillDatabases, browserStorage.indexedDB);
    },
  });
  await expectWhole(page, ['Sample box', 'Made offline']);
});

test('version 2 of the data folder opens whole in a browser with no data', async ({ open, site }) => {
  await restartOnVersion2(site);
  const page = await open();
  await expect(page.getByRole('main')).toContainText(/Gus.*Hal/);
  await expectWhole(page);
});

test('version 2 of a share link and of a backup open whole', async ({ open, site }) => {
  const page = await open(site.url + readFileSync(`${folder}/share-link.txt`, 'utf8').trim());
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(9);
  await expect(page.getByRole('dialog')).toContainText(/Newcomer/);
  await button(page, 'Cancel').click();
  await inDialog(page, 'Backup', async (dialog) => {
    await dialog.locator('input[accept]').setInputFiles(`${folder}/backup.zip`);
    await button(dialog, 'Replace everything with backup.zip').click();
    await dialog.waitFor({ state: 'detached' });
  });
  await expectWhole(page);
});
