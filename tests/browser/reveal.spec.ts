import { randomUUID } from 'node:crypto';
import { film } from '../../scripts/capture/film.ts';
import { whenDrawing } from '../../scripts/harness/pages.ts';
import { countFrames, framesDuring } from '../../scripts/harness/probes.ts';
import { DEFAULT_STYLE } from '../../src/core/session/style.ts';
import { LAYOUTS } from '../../src/scene/layout.ts';
import {
  badge,
  besidesOutages,
  button,
  draw,
  expect,
  inDialog,
  playRun,
  resultItems,
  resultList,
  setSuspense,
  settled,
  shows,
  startRun,
  test,
} from './support/fixtures.ts';
import { artOnScreen, coverage, namesInPixels, rgbaOf } from './support/pixels.ts';
import { skipAll } from './support/time.ts';

const SABO = 'Flame Emperor Sabo';

test('a draw lands in WebGL on both pages, reaches no other session, and then costs no frames', async ({
  onAir,
  open,
  site,
}) => {
  const watched = { webGl: true, scripts: [countFrames] };
  const { control, overlay, recorded } = await onAir({ control: watched, overlay: watched });
  const stranger = await open(`${site.url}opbrOverlay.html?session=${randomUUID()}`);
  expect(await coverage(overlay)).toBe(0);

  await startRun([control, overlay], () => button(control, 'Multi-Randomize').click());
  const names = await settled(control);
  expect(new Set(names).size).toBe(2);
  await shows(overlay, names);
  expect(await recorded()).toEqual(
    names.map((name) => ({
      name,
      path: expect.stringMatching(`^${site.url}characters/jpg/.+\\.jpg$`),
      color: expect.any(String),
      class: expect.any(String),
    })),
  );
  for (const page of [control, overlay]) {
    await expect.poll(() => framesDuring(page, 1500)).toBe(0);
    await expect(resultList(page).locator('img')).toHaveCount(0);
    expect([await namesInPixels(page), besidesOutages(page.errors)]).toEqual([names, []]);
  }
  expect(await coverage(stranger)).toBe(0);

  const atRest = await artOnScreen(control);
  await resultItems(control)
    .first()
    .hover({ position: { x: 12, y: 60 } });
  await expect.poll(() => artOnScreen(control)).not.toEqual(atRest);
  await expect.poll(() => framesDuring(control, 700)).toBe(0);
});

test('plain cards take over from a lost context, until it is back', async ({ onAir }) => {
  const { control, overlay } = await onAir({ overlay: { webGl: true } });
  await button(control, `Pin ${SABO}`).click();
  await overlay
    .locator('canvas')
    .evaluate((canvas) => (window.loss = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext());
  await expect(resultList(overlay).locator('img')).toBeVisible();
  await expect.poll(() => namesInPixels(overlay)).toEqual([SABO]);
  await overlay.evaluate(() => window.loss.restoreContext());
  await whenDrawing(overlay);
  await expect.poll(() => namesInPixels(overlay)).toEqual([SABO]);
});

for (const [fault, handle] of Object.entries({ missing: (route) => route.fulfill({ status: 404 }), slow: () => {} })) {
  test(`a card whose image is ${fault} has its colors, and the run does not stall`, async ({ onAir }) => {
    const { control, overlay } = await onAir({
      overlay: { webGl: true, prepare: (page) => page.route('**/*.jpg', handle) },
    });
    await control.getByPlaceholder('Search for').fill(SABO);
    await draw(control, 1, overlay);
    await shows(overlay, [SABO]);
    const isGreen = async () =>
      (await artOnScreen(overlay)).map((art) => art[24 * 3 * 20 + 61] > art[24 * 3 * 20 + 60] + 25);
    await expect.poll(isGreen).toEqual([true]);
  });
}

for (const query of ['', '?session=', '?session=../oops']) {
  test(`an overlay link with “${query}” says where the right one is`, async ({ open, site }) => {
    await expect((await open(`${site.url}opbrOverlay.html${query}`)).getByText('Copy OBS Browser URL')).toBeVisible();
  });
}

for (const [width, height, theme] of [
  [800, 600, 'wanted'],
  [1920, 1080, 'esports'],
  [1080, 1920, 'lower-third'],
]) {
  test(`${theme} at ${width}×${height} has no cut glow and no dark fringe`, async ({ browser, site }) => {
    const winners = ['the-four-emperors-monkey-d-luffy', 'raid-on-onigashima-roronoa-zoro'];
    const frames = await film(browser, site.url, {
      winners,
      // Both titles have faded in by then. Until they have, their dark outlines are see-through.
      timesMs: [5450, 8000],
      viewport: { width, height },
      style: { theme },
    });
    const { stageWidth, stageHeight } = LAYOUTS[theme];
    const unit = Math.floor(Math.min(width / stageWidth, height / stageHeight));
    for (const frame of frames) {
      const { data } = await rgbaOf(frame);
      const counts = { solid: 0, atTheEdge: 0, darkFringe: 0 };
      for (let index = 0; index < width * height; index++) {
        const [x, y, alpha] = [
          (index % width) - width / 2,
          Math.floor(index / width) - height / 2,
          data[index * 4 + 3],
        ];
        if (alpha === 0) continue;
        counts.solid += Number(alpha === 255);
        counts.atTheEdge += Number(
          Math.abs(x) > (stageWidth * unit) / 2 - 2 || Math.abs(y) > (stageHeight * unit) / 2 - 2,
        );
        // The shadow lies under the cards. Everywhere else, what is see-through is light.
        counts.darkFringe += Number(
          y < 0 && alpha > 24 && alpha < 230 && Math.max(...data.subarray(index * 4, index * 4 + 3)) < 70,
        );
      }
      expect(counts).toMatchObject({ atTheEdge: 0, darkFringe: 0 });
      expect(counts.solid).toBeGreaterThan(2 * unit * unit);
    }
  });
}

test('the style reaches the overlay at once: theme, place, scale, names and hiding', async ({ onAir }) => {
  const { control, overlay } = await onAir();
  await button(control, `Pin ${SABO}`).click();
  await shows(overlay, [SABO]);
  await inDialog(control, 'Overlay style', async (dialog) => {
    await expect(dialog.getByRole('list', { name: 'Preview' }).getByRole('listitem')).toHaveCount(2);
    await dialog.getByLabel('Theme').selectOption('Compact lower-third');
    await dialog.getByLabel('Scale').fill('0.5');
    await dialog.getByLabel('Names').selectOption('Japanese');
    await expect(resultItems(overlay)).toContainText(['サボ']);
    const box = await resultItems(overlay).boundingBox();
    expect([box.y > 450, Math.round(box.width / box.height), box.width < 300]).toEqual([true, 4, true]);
    await dialog.getByLabel('Hide the cards').selectOption('After 3 seconds');
  });
  await expect.poll(() => coverage(overlay)).toBe(0);
  await startRun(
    [control, overlay],
    () => button(control, 'Multi-Randomize').click(),
    () => expect(resultItems(overlay).filter({ visible: true })).toHaveCount(2),
  );
});

test('suspense gives nothing away until the cards are turned', async ({ onAir }) => {
  const { control, overlay, recorded } = await onAir({ overlay: { webGl: true } });
  await setSuspense(control, true);
  await startRun([control, overlay], () => button(control, 'Randomize').click());
  await skipAll(6000, control, overlay);
  for (const page of [control, overlay]) await expect(resultItems(page)).toHaveCount(0);
  await expect.poll(recorded).toBeNull();
  await expect(badge(control)).toContainText('12/12');
  await expect.poll(() => coverage(overlay)).toBeGreaterThan(0.15);
  await control.keyboard.press('v');
  const names = await settled(control);
  await expect.poll(() => namesInPixels(overlay)).toEqual(names);
  await expect(badge(control)).toContainText('11/12');
});

function countTones() {
  window.tones = 0;
  window.OscillatorNode = class extends OscillatorNode {
    start(when) {
      window.tones++;
      super.start(when);
    }
  };
}

test('sound is off at first, and then plays in one place only', async ({ onAir }) => {
  const { control, overlay } = await onAir({ control: { scripts: [countTones] }, overlay: { scripts: [countTones] } });
  const sounding = () => Promise.all([control, overlay].map((page) => page.evaluate(() => window.tones > 0)));
  expect(DEFAULT_STYLE.sound).toBe('off');
  for (const [choice, expected] of [
    ['Off', [false, false]],
    ['On this page', [true, false]],
    ['On the overlay', [false, true]],
  ]) {
    await inDialog(control, 'Overlay style', (dialog) => dialog.getByLabel('Sound').selectOption(choice));
    for (const page of [control, overlay]) await page.evaluate(() => (window.tones = 0));
    await playRun(
      [control, overlay],
      () => button(control, 'Randomize').click(),
      () => expect.poll(sounding).toEqual(expected),
    );
    expect(await sounding()).toEqual(expected);
  }
});
