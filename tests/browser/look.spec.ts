import sharp from 'sharp';
import { countFrames, framesDuring } from '../../scripts/harness/probes.ts';
import {
  button,
  copiedBy,
  downloadedBy,
  draw,
  expect,
  file,
  inDialog,
  openDialog,
  playRun,
  resultItems,
  resultList,
  rosterOf,
  seeNextStep,
  setSuspense,
  startChallenge,
  startRun,
  tab,
  test,
} from './support/fixtures.ts';
import { coverage, plainImage, rgbaOf } from './support/pixels.ts';
import { inStoppedTime, skipAll } from './support/time.ts';

function wavOf(seconds) {
  const samples = Buffer.alloc(8000 * seconds, 200);
  const head = Buffer.from(
    'RIFF____WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data____',
    'latin1',
  );
  head.writeUInt32LE(36 + samples.length, 4);
  head.writeUInt32LE(samples.length, 40);
  return Buffer.concat([head, samples]);
}

/** Notes what is played, and lets a test hide the page as OBS hides a source. */
function listen() {
  window.heard = [];
  for (const kind of ['OscillatorNode', 'AudioBufferSourceNode'])
    window[kind] = class extends window[kind] {
      start(when) {
        window.heard.push(this.buffer?.duration ?? 'tone');
        super.start(when);
      }
    };
  Object.defineProperty(document, 'visibilityState', { get: () => window.visibility ?? 'visible' });
}

test('an own logo and sound reach the overlay, a hidden source is silent, and a link keeps a saved look', async ({
  onAir,
  open,
}) => {
  const { control, overlay } = await onAir({
    control: { commands: rosterOf(9) },
    overlay: { webGl: true, scripts: [listen] },
  });
  const link = await inDialog(control, 'Overlay style', async (dialog) => {
    const give = (given, place = 0) => dialog.locator('input[type=file]').nth(place).setInputFiles(given);
    await dialog.getByLabel('Theme').selectOption('Compact lower-third');
    await tab(control, 'Saved looks').click();
    await dialog.getByLabel('Name for this look').fill('Low & wide');
    await button(dialog, 'Save as a preset').click();
    const copied = await copiedBy(dialog, 'Copy the link of Low & wide');
    await tab(control, 'On screen').click();
    await dialog.getByLabel('Theme').selectOption('Wanted poster');
    await dialog.getByLabel('Sound').selectOption('On the overlay');
    await tab(control, 'Colors and logo').click();
    await give(file('logo.png', 'no picture'));
    await expect(dialog.getByRole('alert')).toContainText('image');
    await give(file('logo.png', await plainImage('#f0f')));
    await expect(button(dialog, 'Remove it')).toBeEnabled();
    await tab(control, 'Own audio').click();
    for (const [given, message] of [
      [file('notes.mp3', 'no sound'), '“notes.mp3” is not a sound'],
      [file('song.wav', wavOf(7)), 'lasts 7 seconds; the limit is 6'],
    ]) {
      await give(given);
      await expect(dialog.getByRole('alert')).toContainText(message);
    }
    await give(file('tick.wav', wavOf(0.25)));
    await expect(dialog.getByText('Your own')).toHaveCount(1);
    return copied;
  });
  const second = await open(link);
  const heard = () => overlay.evaluate(() => window.heard.splice(0));

  await setSuspense(control, true);
  const randomize = () => button(control, 'Randomize').click();
  await startRun([control, overlay, second], randomize, () => resultList(control).click({ force: true }));
  await skipAll(6000, control, overlay, second);
  await expect
    .poll(async () => {
      const { data } = await rgbaOf(await overlay.screenshot({ clip: { x: 400, y: 300, width: 1, height: 1 } }));
      return [data[0] > 200, data[1] < 60, data[2] > 200];
    })
    .toEqual([true, true, true]);
  const stage = await resultList(control).boundingBox();
  await control.mouse.click(stage.x + 20, stage.y + stage.height / 2);
  await expect(button(control, 'Reveal')).toBeVisible();
  await playRun([control, overlay, second], () => control.locator('div[class*=press]').click());
  const { width, height } = await resultItems(second).boundingBox();
  expect(Math.round(width / height)).toBe(4);

  await setSuspense(control, false);
  await heard();
  await playRun([control, overlay], randomize, () =>
    expect.poll(() => overlay.evaluate(() => window.heard)).toEqual(expect.arrayContaining([0.25, 'tone'])),
  );
  await heard();
  await overlay.evaluate(() => {
    window.visibility = 'hidden';
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await startRun([control, overlay], randomize, () => seeNextStep(control, overlay));
  expect(await heard()).toEqual([]);
});

test('cards park in a corner and rest there, come back for their stamp, and give way to the recap', async ({
  onAir,
}) => {
  const { control, overlay } = await onAir({
    control: { commands: rosterOf(3) },
    overlay: { webGl: true, scripts: [countFrames] },
  });
  await inDialog(control, 'Overlay style', (dialog) =>
    dialog.getByLabel('Park the cards').selectOption('After 3 seconds'),
  );
  await startChallenge(control, () => control.getByLabel('Lives').selectOption('2'));
  await draw(control, 1, overlay);
  await expect(overlay.locator('[data-corner]')).toBeVisible();
  const corner = await overlay.locator('[data-corner]').boundingBox();
  expect([corner.x > 550, corner.y < 30]).toEqual([true, true]);
  await expect.poll(() => coverage(overlay)).toBeLessThan(0.1);
  await expect.poll(() => framesDuring(overlay, 300)).toBe(0);

  await inStoppedTime([control, overlay], async () => {
    await button(control, 'Lost').click();
    await expect(overlay.getByText('Last life')).toBeVisible();
    await expect(overlay.getByText('DEFEATED')).toBeVisible();
  });
  const dialog = await openDialog(control, 'History');
  await tab(control, 'Recap').click();
  await button(dialog, 'Show the recap').click();
  await expect(overlay.getByRole('img', { name: /Draws 1, Won 0, Lost 1/ })).toBeVisible();
  await expect.poll(() => coverage(overlay)).toBeGreaterThan(0.6);
  expect(await sharp(await downloadedBy(dialog, 'Save the recap')).metadata()).toMatchObject({
    width: 1600,
    height: 900,
  });
});

test('a challenge that loses its last life ends in defeat, with no confetti', async ({ onAir }) => {
  const { control, overlay } = await onAir({ control: { commands: rosterOf(3) } });
  await startChallenge(control, () => control.getByLabel('Lives').selectOption('1'));
  await draw(control, 1, overlay);
  await button(control, 'Won').click();
  await draw(control, 1, overlay);
  await inStoppedTime([control, overlay], async () => {
    await button(control, 'Lost').click();
    await expect(overlay.getByText('Challenge lost')).toBeVisible();
    await expect(overlay.locator('[data-ending] i')).toHaveCount(0);
  });
});
