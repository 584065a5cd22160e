import { rmSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import writeXlsxFile from 'write-excel-file/node';
import { FEATURED_ROSTER } from '../../scripts/harness/setups.ts';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { formatChance } from '../../src/ui/control/grid/formatChance.ts';
import { FEATURED_COUNT, UNIT_COUNT } from '../support/gameData.ts';
import {
  badge,
  button,
  choose,
  copiedBy,
  deliver,
  downloadedBy,
  expect,
  file,
  grid,
  inDialog,
  notices,
  NEVER_PARK,
  openDialog,
  picturesIn,
  shows,
  test,
} from './support/fixtures.ts';
import { overEachHost } from './support/overEachHost.ts';
import { plainImage, showsMagenta } from './support/pixels.ts';

const SABO = 'Flame Emperor Sabo';
const EX_COUNT = bundledUnits.filter(({ rarity }) => rarity === 'EX').length;
/** Of a weight of 3 among all the EX units and one more. */
const CHANCE = new RegExp(`${formatChance(3 / (EX_COUNT + 3))} chance`);
const BOLD = '=1+1 <b>Bold</b>';
const roster = (page) => page.getByRole('combobox', { name: 'Roster', exact: true }).locator(':checked');
const rows = (page) => page.getByRole('list', { name: 'Rows' }).getByRole('listitem');

async function importFile(page, given) {
  if (!(await button(page, 'Import roster').isVisible())) await button(page, 'Collection').click();
  await choose(page, 'Import roster', given);
}

test('the box is ticked by range, by group, by typing and by the arrow keys', async ({ open }) => {
  const page = await open();
  const dialog = await openDialog(page, 'Rosters and characters');
  const tile = (name) => dialog.getByRole('checkbox', { name, exact: true });
  const counts = (count) => expect(dialog.getByRole('status')).toHaveText(`${count} of ${UNIT_COUNT} in My box`);
  await button(dialog, 'Start my box').click();
  await dialog
    .getByRole('button', { name: /^Monkey D. Luffy/ })
    .first()
    .click();
  await counts(bundledUnits.filter(({ people }) => people[0] === 'Monkey D. Luffy').length);
  await button(dialog, 'Take back').click();

  await dialog.getByLabel('Grouping').selectOption('By newest');
  await dialog.getByRole('checkbox').nth(1).click();
  await dialog
    .getByRole('checkbox')
    .nth(14)
    .click({ modifiers: ['Shift'] });
  await counts(14);
  for (const key of ['End', 'ArrowLeft', 'Space']) await page.keyboard.press(key, { delay: 150 });
  await expect(tile('Straw Hat Pirates / Combatant Roronoa Zoro')).toBeChecked();

  await dialog.getByLabel('Find by name').click();
  await page.keyboard.type('g5 luffy\nfr shanks\nfr shanks\nnobody at all\n');
  await counts(17);
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(grid(page).getByRole('listitem').nth(15)).toHaveText('Gear Five Monkey D. Luffy');
});

test('building a box, adding and editing characters, and sharing it with a friend', async ({ open }) => {
  const page = await open();
  const link = await inDialog(page, 'Rosters and characters', async (dialog) => {
    await button(dialog, 'New roster').click();
    await button(dialog, 'Create').click();
    await button(dialog, 'More filters').click();
    await button(dialog, 'EX').click();
    await button(dialog, `Tick all ${EX_COUNT}`).click();
    await dialog.getByLabel('Find by name').fill('sabo');
    await button(dialog, `Edit ${SABO}`).click();
    await page.getByLabel('Weight').fill('0');
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText('A weight is a number');
    await page.getByLabel('Weight').fill('3');
    await button(page, 'Save').click();
    await button(dialog, 'New character').click();
    await page.getByLabel('Name', { exact: true }).fill(BOLD);
    await button(page, 'Save').click();
    await expect(dialog.getByRole('status')).toHaveText(`${EX_COUNT + 1} of ${UNIT_COUNT + 1} in My box`);
    expect(String(await downloadedBy(dialog, 'Export CSV'))).toContain(`"'${BOLD}",Red,Attacker`);
    return copiedBy(dialog, 'Copy a share link');
  });
  await expect(badge(page)).toContainText(`${EX_COUNT + 1}/${EX_COUNT + 1}`);
  await expect(button(page, SABO)).toHaveAttribute('title', CHANCE);

  const friend = await open(link, { commands: FEATURED_ROSTER });
  await expect(rows(friend).first()).toContainText(`New Line ${EX_COUNT + 2} · Red Attacker · BF ${BOLD}`);
  await button(friend, 'Import').click();
  await expect(roster(friend)).toHaveText('My box');
  await expect(button(friend, SABO)).toHaveAttribute('title', CHANCE);
  expect(await friend.evaluate(() => localStorage.opbrSessionId)).not.toBe(
    await page.evaluate(() => localStorage.opbrSessionId),
  );
});

test('an import is previewed by line and answered by keyboard, and a name stays text on both pages', async ({
  onAir,
}) => {
  const { control, overlay } = await onAir();
  const list = `name;colour;role;odds\n${SABO};;;\nZoro;;;2\nFresh;Purple;Runner;\n${BOLD};White;Getter;\nZephur;;;\nMy main;;;\nA newcomer;;;`;
  await importFile(control, file('Mine.csv', list));
  await expect(rows(control)).toContainText([
    /Problem Line 4.*“Purple” is not a color/,
    /Which\? Line 3.*Zoro/,
    /Check Line 6.*Zephyr “zephur” was guessed/,
    /Line 7.*My main/,
    /Line 8.*A newcomer/,
    /New Line 5 · Light Runner/,
    /Matched Line 2.*Sabo/,
  ]);
  await control.keyboard.type('10egghead nami\n+b');
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await control.keyboard.press(key);
  await expect(button(control, 'Import')).toBeFocused();
  await control.getByLabel('Read odds as').selectOption('Weight');
  await expect(rows(control).nth(1)).toContainText('weight 2 Egghead Roronoa Zoro');
  await button(control, 'Import').click();
  await expect(roster(control)).toHaveText('Mine');
  await expect(grid(control).getByRole('listitem')).toHaveText([
    SABO,
    'Egghead Roronoa Zoro',
    BOLD,
    'Egghead Nami',
    'A newcomer',
  ]);
  await expect(button(control, 'A newcomer')).toHaveAttribute('title', /Blue Attacker · 4★ · 16.7% chance/);
  await button(control, `Pin ${BOLD}`).click();
  await shows(overlay, [BOLD]);
});

test('a spreadsheet and a file in Shift JIS are read, and the preview says how', async ({ open }) => {
  const page = await open();
  const sheets = [
    { sheet: 'Notes', data: [['Hello']] },
    {
      sheet: 'Box',
      data: [
        ['Name', 'Owned'],
        ['G5 Luffy', true],
        ['Zephyr', false],
      ],
    },
  ];
  await importFile(page, file('box.xlsx', await writeXlsxFile(sheets).toBuffer()));
  await expect(rows(page)).toContainText([/Matched.*Gear Five/, /Left out.*not owned/]);
  await expect(page.getByLabel('Sheet')).toHaveValue('Box');
  await button(page, 'Cancel').click();
  await importFile(page, file('box.txt', iconv.encode('ギア5ルフィ', 'shift_jis')));
  await expect(rows(page)).toContainText([/Matched.*Gear Five/]);
  await page.getByLabel('Text encoding').selectOption('UTF-8');
  await expect(rows(page)).toContainText(['could not be read']);
});

test('what is past a limit is refused, and what is cancelled changes nothing', async ({ open }) => {
  const page = await open();
  await expect(badge(page)).toBeVisible();
  const before = await page.evaluate(() => JSON.stringify(localStorage));
  await importFile(page, file('huge.csv', 'x'.repeat(6 * 1024 * 1024)));
  await expect(page.getByRole('alert')).toHaveText('This list is 6 MB; the limit is 5 MB.');
  await button(page, 'Cancel').click();
  await importFile(page, file('long.txt', Array.from({ length: 5000 }, (_, index) => `Nobody ${index}`).join('\n')));
  await button(page, 'Cancel').click();

  await page.getByRole('tab', { name: 'Add your own art' }).click();
  // A small zip whose directory claims 600 MB.
  const bomb = Buffer.from(zipSync({ 'a.png': strToU8('x') }));
  bomb.writeUInt32LE(600 * 1024 * 1024, bomb.indexOf('PK\u0001\u0002') + 24);
  await choose(page, 'Choose images or a zip', file('art.zip', bomb));
  await choose(page, 'Choose images or a zip', [
    file('big.png', Buffer.alloc(21 * 1024 * 1024)),
    file('notes.png', 'text'),
  ]);
  await expect(page.getByRole('list', { name: 'Files' }).getByRole('listitem')).toContainText([
    'unpacks to 600 MB; the limit is 500 MB',
    'at most 20 MB',
    'not an image',
  ]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toBe(before);
});

test('a roster of 5,000 can be scrolled and searched to its end', async ({ open }) => {
  const page = await open();
  await openDialog(page, 'Paste a list');
  await page.getByLabel('List', { exact: true }).evaluate((box) => {
    box.focus();
    Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, 'value').set.call(
      box,
      Array.from({ length: 5000 }, (_, index) => `Unit ${index}\tRed\tRunner`).join('\n'),
    );
    box.dispatchEvent(new Event('input', { bubbles: true }));
  });
  await button(page, 'Preview').click();
  await button(page, 'Import').click();
  await expect(badge(page)).toContainText('5000/5000');
  await button(page, 'Unit 0').press('End');
  await expect(button(page, 'Unit 4999')).toBeFocused();
  await expect(button(page, 'Unit 4998')).toBeInViewport();
  await page.getByPlaceholder('Search for').fill('unit 2500');
  await expect(button(page, 'Unit 2500')).toBeVisible();
});

overEachHost((transport) => {
  test('own art reaches an overlay in another browser, once', async ({ onAir }) => {
    let transfers = 0;
    const count = (page) =>
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => (transfers += Number(String(payload).includes('data:image')))),
      );
    const { control, overlay } = await onAir({ overlay: { webGl: true, prepare: count } });
    await button(control, `Pin ${SABO}`).click();
    await deliver(button(control, SABO), transport === 'relay' ? 'drop' : 'paste', await plainImage('#f0f'));
    await expect.poll(() => showsMagenta(overlay)).toBe(true);
    await overlay.reload();
    await expect.poll(() => showsMagenta(overlay)).toBe(true);
    expect(transfers).toBe(1);
    const sizes = () =>
      button(control, SABO)
        .locator('img')
        .evaluateAll((images) => images.map((image) => `${image.naturalWidth}×${image.naturalHeight}`));
    await expect.poll(sizes).toEqual(['512×512']);
  });
});

test('an https image is used, and when it fails the emblem shows', async ({ open }) => {
  const png = await plainImage('#f0f', 64, 64);
  const page = await open(undefined, {
    prepare: (opened) =>
      opened.route('https://art.example/*', (route) =>
        route.request().url().endsWith('good.png') ? route.fulfill({ body: png }) : route.abort(),
      ),
  });
  await importFile(
    page,
    file(
      'art.json',
      JSON.stringify([
        { name: SABO, image: 'https://art.example/good.png' },
        { name: 'Egghead Nami', image: 'https://art.example/gone.png' },
      ]),
    ),
  );
  await page.getByLabel('other values for 2 characters').check();
  await button(page, 'Import').click();
  const seen = async () => (await picturesIn(grid(page))).map((address) => address.split('/').pop());
  await expect.poll(seen).toEqual(['good.png', 'egghead-nami.jpg']);
});

test('a zip of art is matched and placed, and a backup brings everything to a new PC', async ({ open, site }) => {
  const page = await open(undefined, { commands: [NEVER_PARK] });
  const png = await plainImage('#f0f');
  await openDialog(page, 'Add your own art');
  await choose(
    page,
    'Choose images or a zip',
    file('art.zip', zipSync({ 'art/flame_emperor_sabo.PNG': png, 'art/IMG_1.png': png, '__MACOSX/._x.png': png })),
  );
  await expect(page.getByText('1 of 2 files placed')).toBeVisible();
  await page.keyboard.type('egghead nami\n');
  await deliver(page.getByRole('dialog'), 'drop', png, 'garp.png');
  await choose(page, 'Choose images or a zip', [file('bad.zip', 'x'), file('fr shanks.png', png)]);
  await expect(page.getByRole('list', { name: 'Files' }).getByRole('listitem')).toContainText([
    '“bad.zip” is not a zip',
    'Egghead Nami',
    /Check.*Legendary Hero Monkey D. Garp/,
    SABO,
    'FILM RED Shanks',
  ]);
  await notices(page, () => button(page, 'Use these images').click(), '4 characters have new art.');
  await button(page, `Pin ${SABO}`).click();
  await button(page, 'Egghead Usopp').click();
  const backup = await inDialog(page, 'Backup', (dialog) => downloadedBy(dialog, 'Save a backup'));

  const session = await page.evaluate(() => localStorage.opbrSessionId);
  await page.close();
  await site.stop();
  rmSync(site.dataDir, { recursive: true });
  await site.start();
  const fresh = await open();
  await openDialog(fresh, 'Backup');
  await choose(fresh, 'Choose a backup', file('cut.zip', backup.subarray(0, 500)));
  await expect(fresh.getByRole('alert')).toContainText('damaged');
  await choose(fresh, 'Choose a backup', file('backup.zip', backup));
  await button(fresh, 'Replace everything with backup.zip').click();
  await expect(badge(fresh)).toContainText(`${FEATURED_COUNT - 1}/${FEATURED_COUNT}`);
  await fresh.reload();
  await expect.poll(() => showsMagenta(fresh)).toBe(true);
  const overlay = await open(`${site.url}opbrOverlay.html?session=${session}`);
  await expect.poll(() => showsMagenta(overlay)).toBe(true);
  await button(fresh, 'Undo').click();
  await expect(badge(fresh)).toContainText(`${FEATURED_COUNT}/${FEATURED_COUNT}`);
});
