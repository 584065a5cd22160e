import sharp from 'sharp';
import { UNIT_COUNT } from '../support/gameData.ts';
import { button, choose, deliver, expect, file, notices, openDialog, rosterOf, test } from './support/fixtures.ts';
import { plainImage, showsMagenta } from './support/pixels.ts';

const SABO = 'Flame Emperor Sabo';
/** Green, but for a magenta foot that the plain crop leaves out. */
const tallImage = () =>
  sharp({ create: { width: 300, height: 700, channels: 3, background: '#0f0' } })
    .extend({ bottom: 200, background: '#f0f' })
    .png()
    .toBuffer();

const colorInPreview = (page) =>
  page.getByRole('img', { name: 'The card as the overlay shows it' }).evaluate(({ firstChild: canvas }) => {
    const [red, green] = canvas?.getContext('2d').getImageData(canvas.width / 2, canvas.height * 0.3, 1, 1).data ?? [];
    return red > 200 && green < 60 ? 'magenta' : red < 60 && green > 200 ? 'green' : 'other';
  });

test('a pasted portrait is cropped with a live card, reaches the overlay, and Reset asks before it goes', async ({
  onAir,
}) => {
  const { control, overlay } = await onAir();
  await button(control, `Pin ${SABO}`).click();
  const paste = async () => deliver(button(control, SABO), 'paste', await tallImage());
  await notices(control, paste, 'The card has its new art.', 'Crop and zoom');
  await expect.poll(() => colorInPreview(control)).toBe('green');
  await control.getByLabel('Zoom').fill('2');
  await control.getByRole('application').hover();
  await control.mouse.down();
  await control.mouse.move(700, 0, { steps: 3 });
  await control.mouse.up();
  for (let count = 0; count < 30; count++) await control.getByRole('application').press('ArrowUp');
  await expect.poll(() => colorInPreview(control)).toBe('magenta');
  await button(control, 'Save').click();
  await expect.poll(() => showsMagenta(overlay)).toBe(true);

  const dialog = await openDialog(control, 'Rosters and characters');
  await dialog.getByLabel('Find by name').fill(SABO);
  await button(dialog, `Edit ${SABO}`).click();
  await button(control, 'Reset to the original').dblclick();
  await button(control, 'Yes, drop my edits and the portrait').click();
  await expect.poll(() => showsMagenta(overlay)).toBe(false);
});

test('an image pasted on a tile of the box opens its editor, and closing that changes nothing', async ({ open }) => {
  const page = await open(undefined, { commands: rosterOf(4) });
  const dialog = await openDialog(page, 'Rosters and characters');
  await deliver(dialog.getByRole('checkbox').first(), 'paste', await tallImage());
  await expect.poll(() => colorInPreview(page)).toBe('green');
  await button(dialog.last(), 'Close').click();
  await expect(dialog).toHaveCount(1);
  await expect(dialog.getByRole('checkbox').first().locator('img')).toHaveAttribute('src', /\.jpg$/);
});

test('a picture of too many pixels is refused undecoded, and those who still lack a portrait are listed', async ({
  open,
}) => {
  const page = await open(undefined, { commands: rosterOf(3) });
  await page.evaluate(() => {
    const decode = createImageBitmap;
    window.decodedSizes = [];
    window.createImageBitmap = (blob) => window.decodedSizes.push(blob.size) && decode(blob);
  });
  const small = await plainImage('#f0f', 8, 8);
  const huge = Buffer.concat([small, Buffer.alloc(1)]);
  for (const offset of [16, 20]) huge.writeUInt32BE(20_000, offset);
  const dialog = await openDialog(page, 'Add your own art');
  await choose(page, 'Choose images or a zip', [file('egghead nami.png', huge), file(`${SABO}.png`, small)]);
  await expect(dialog.getByRole('listitem').first()).toContainText(
    '20,000 × 20,000 pixels; an image can have at most 64',
  );
  expect(await page.evaluate(() => window.decodedSizes)).toEqual([small.length]);

  await notices(page, () => button(dialog, 'Use these images').click(), 'has new art', 'See who has none');
  await expect(dialog.getByRole('status')).toContainText(`${UNIT_COUNT - 1} of ${UNIT_COUNT}`);
  await dialog.getByLabel('Only those in Few').check();
  await expect(dialog.getByRole('listitem')).toContainText(['Egghead Nami', 'Egghead Usopp']);
});
