import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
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

/** Notes the texts that canvases are given, without the marks that set their direction. */
function noteLettering() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    window.lettering?.push(text.replace(/[\u2068\u2069]/g, ''));
    fillText.call(this, text, ...rest);
  };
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

test('a saved picture has the stamp and the score', async ({ open }) => {
  const commands = [
    ...rosterOf(12),
    { type: 'set-mode', mode: 'lobby' },
    { type: 'change-players', add: ['Ann', 'Bo'], remove: [] },
  ];
  const page = await open(undefined, { commands, scripts: [noteLettering] });
  const lettering = async () => {
    await page.evaluate(() => (window.lettering = []));
    await downloadedBy(page.locator('main'), 'Save image');
    return page.evaluate(() => window.lettering);
  };
  await playRun([page], () => button(page, 'Draw the lobby').click());
  expect((await lettering()).filter((text) => /^(\d|WON|DEFEATED)$/.test(text))).toEqual(['0', '0']);
  await button(page, 'Team B won').click();
  expect((await lettering()).filter((text) => /^(\d|WON|DEFEATED)$/.test(text))).toEqual(['0', '1', 'DEFEATED', 'WON']);

  await startChallenge(page, () => page.getByLabel('Lives').selectOption('2'));
  await draw(page);
  await button(page, 'Lost').click();
  expect(await lettering()).toEqual(expect.arrayContaining(['0 of 12 won', 'DEFEATED', 'LAST LIFE']));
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

/** As Firefox may: it says that it encodes H.264, and fails when it is given a frame. */
function failAtH264() {
  window.VideoEncoder = class extends VideoEncoder {
    static isConfigSupported = async (config) => ({ supported: true, config });
    configure(config) {
      this.isH264 = config.codec.startsWith('avc');
      super.configure(config);
    }
    encode(...given) {
      if (this.isH264) throw new DOMException('The encoder failed.', 'EncodingError');
      super.encode(...given);
    }
  };
}

test('a browser that claims H.264 and then fails still saves a clip', async ({ open }) => {
  const page = await open(undefined, { commands: rosterOf(3), webGl: true, scripts: [failAtH264] });
  await button(page, 'Pin Egghead Nami').click();
  await (await openDialog(page, 'Save a clip')).getByLabel('Size').selectOption('small');
  const download = page.waitForEvent('download', { timeout: 100_000 });
  await button(page, 'Make the clip').click();
  expect((await download).suggestedFilename()).toBe('opbr-reveal.webm');
});

test('a clip has every frame and its sound, can be cancelled, and says when it cannot be made', async ({
  open,
  browser,
}) => {
  const [page, old] = [
    await open(undefined, { commands: rosterOf(3), webGl: true, viewport: { width: 900, height: 500 } }),
    await open(undefined, { commands: rosterOf(3), scripts: ['delete window.VideoEncoder'] }),
  ];
  for (const each of [old, page]) {
    await button(each, 'Pin Egghead Nami').click();
    await (await openDialog(each, 'Save a clip')).getByLabel('Shape').selectOption('tall');
    await each.getByLabel('Size').selectOption('small');
    await button(each, 'Make the clip').click();
  }
  await expect(old.getByRole('alert')).toContainText('This browser cannot encode video');

  const hasH264 = await page.evaluate(
    async () => (await VideoEncoder.isConfigSupported({ codec: 'avc1.64001e', width: 360, height: 640 })).supported,
  );
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await expect(page.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await button(page, 'Cancel').click();
  await button(page, 'Make the clip').click();
  await expect(page.getByText('The clip is in your downloads.')).toBeVisible({ timeout: 100_000 });
  await expect.poll(() => downloads.length).toBe(1);
  const bytes = Buffer.concat(await (await downloads[0].createReadStream()).toArray());
  const clip = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const [video, audio] = [await clip.getPrimaryVideoTrack(), await clip.getPrimaryAudioTrack()];
  expect([video.displayWidth, video.displayHeight, (await video.computePacketStats()).packetCount]).toEqual([
    360, 640, 235,
  ]);
  expect([downloads[0].suggestedFilename(), video.codec, audio.codec]).toEqual(
    hasH264 ? ['opbr-reveal.mp4', 'avc', 'aac'] : ['opbr-reveal.webm', 'vp8', 'opus'],
  );
  expect(await audio.computeDuration()).toBeCloseTo(7.8, 0);

  // The product's pages allow no video, so it is played in an empty one.
  const empty = await browser.newPage();
  const played = await empty.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const player = document.createElement('video');
    const event = (name) =>
      new Promise((resolve, reject) => {
        player.addEventListener(name, resolve);
        player.addEventListener('error', () => reject(new Error(player.error.message)));
      });
    player.src = URL.createObjectURL(new Blob([data]));
    await event('loadeddata');
    player.currentTime = 7.7;
    await event('seeked');
    const brush = document.createElement('canvas').getContext('2d');
    brush.drawImage(player, 125, 370, 110, 60, 0, 0, 1, 1);
    const sound = await new OfflineAudioContext(1, 1, 8000).decodeAudioData(data.buffer);
    return {
      red: brush.getImageData(0, 0, 1, 1).data[0],
      peak: Math.max(...sound.getChannelData(0).subarray(38_000, 42_000)),
    };
  }, bytes.toString('base64'));
  await empty.close();
  expect([played.red > 120, played.peak > 0.2]).toEqual([true, true]);
});
