// What the first release stored: a roster with an edit, a character with art, a challenge one win in, and a pin.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { badge, besidesOutages, button, expect, inDialog, shows, test } from './support/fixtures.ts';
import { showsMagenta } from './support/pixels.ts';

const SAMPLES = 'tests/samples/version-1';
const read = (path) => readFileSync(`${SAMPLES}/${path}`, 'utf8');
const STORED = JSON.parse(read('local-storage.json'));
const [ART_FILE] = readdirSync(`${SAMPLES}/relay-data/art`);

async function expectWhole(page) {
  await shows(page, ['Newcomer']);
  await expect(badge(page)).toContainText('2/4');
  await expect(page.getByRole('region', { name: 'Challenge progress' })).toContainText('Won 1/4');
  await expect(page.getByLabel('Deselect character on randomize')).not.toBeChecked();
  await expect.poll(() => showsMagenta(page)).toBe(true);
  await inDialog(page, 'History', (dialog) =>
    expect(dialog.getByRole('listitem')).toHaveText([/Flame Emperor Sabo.*Won/]),
  );
  await inDialog(page, 'Chat', async (dialog) => {
    await dialog.getByRole('tab', { name: 'Commands' }).click();
    await expect(dialog.getByLabel('Cooldown between rolls')).toHaveValue('60');
  });
  await button(page, 'Undo').click();
  await shows(page, ['Flame Emperor Sabo']);
  expect([await page.evaluate(() => localStorage.opbrSessionId), besidesOutages(page.errors)]).toEqual([
    STORED.opbrSessionId,
    [],
  ]);
}

test('version 1 of local storage and IndexedDB opens whole', async ({ open, site }) => {
  const page = await open(site.url, { stored: STORED });
  await page.goto(`${site.url}opbrOverlay.html`);
  await page.evaluate(
    async ([artId, dataUrl]) => {
      const blob = await (await fetch(dataUrl)).blob();
      await new Promise((resolve) => indexedDB.deleteDatabase('opbrArt-1').addEventListener('success', resolve));
      const opening = indexedDB.open('opbrArt-1');
      opening.onupgradeneeded = () => opening.result.createObjectStore('images').put(blob, artId);
      await new Promise((resolve) => (opening.onsuccess = resolve));
    },
    [ART_FILE.split('.')[1], read(`relay-data/art/${ART_FILE}`)],
  );
  await page.goto(site.url);
  await expectWhole(page);
});

test('version 1 of a share link and of a backup open whole', async ({ open, site }) => {
  const page = await open(site.url + read('share-link.txt').trim());
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText([
    'Newcomer',
    'weight 2',
    'Egghead Nami',
    'Egghead Brook',
  ]);
  await button(page, 'Cancel').click();
  await inDialog(page, 'Backup', async (dialog) => {
    await dialog.locator('input[accept]').setInputFiles(`${SAMPLES}/backup.zip`);
    await button(dialog, 'Replace everything with backup.zip').click();
    await dialog.waitFor({ state: 'detached' });
  });
  await expectWhole(page);
});

test('version 1 of the relay’s data, with its record and desk, opens whole', async ({ open, site }) => {
  await site.stop();
  cpSync(`${SAMPLES}/relay-data`, site.dataDir, { recursive: true });
  await site.start();
  const overlay = await open(`${site.url}opbrOverlay.html?session=${STORED.opbrSessionId}`);
  await shows(overlay, ['Newcomer']);
  await expect(overlay.getByRole('region', { name: 'Challenge progress' })).toContainText('Won 1/4');
  await expect.poll(() => showsMagenta(overlay)).toBe(true);
  const dock = await open(`${site.url}#dock=${STORED.opbrSessionId}.${JSON.parse(STORED.opbrLink).value.key}`);
  await button(dock, 'Menu').click();
  await expect(badge(dock)).toContainText('2/4');
  await expect.poll(() => showsMagenta(dock)).toBe(true);
});
