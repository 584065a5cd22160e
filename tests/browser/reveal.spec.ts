import { randomUUID } from 'node:crypto';
import { film } from '../../scripts/capture/film.ts';
import { whenDrawing } from '../../scripts/harness/pages.ts';
import { countFrames, framesDuring } from '../../scripts/harness/probes.ts';
import { DEFAULT_STYLE } from '../../src/core/session/style.ts';
import {
  acknowledged,
  badge,
  besidesOutages,
  button,
  dockLinkOf,
  draw,
  expect,
  historyOf,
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
      overlay: { webGl: true, prepare: (page) => page.route('**/characters/**', handle) },
    });
    await control.getByPlaceholder('Search for').fill(SABO);
    await draw(control, 1, overlay);
    await shows(overlay, [SABO]);
    const isGreen = async () =>
      (await artOnScreen(overlay)).map(
        (art) => art.filter((value, at) => at % 3 === 1 && value > art[at - 1] + 25).length > 100,
      );
    await expect.poll(isGreen).toEqual([true]);
  });
}

for (const query of ['', '?session=', '?session=../oops']) {
  test(`an overlay link with “${query}” says where the right one is`, async ({ open, site }) => {
    await expect((await open(`${site.url}opbrOverlay.html${query}`)).getByText('Copy OBS Browser URL')).toBeVisible();
  });
}

for (const [width, height, theme, dims] of [
  [800, 600, 'wanted', true],
  [1920, 1080, 'esports', true],
  [1080, 1920, 'lower-third', false],
]) {
  test(`${theme} at ${width}×${height} has no hard edge, and gives the game back`, async ({ browser, site }) => {
    const winners = ['the-four-emperors-monkey-d-luffy', 'raid-on-onigashima-roronoa-zoro'];
    const viewport = { width, height };
    const frames = await film(browser, site.url, {
      winners,
      timesMs: [2000, 4400, 4600, 5450, 8000],
      viewport,
      style: { theme },
    });
    const seen = await Promise.all(
      frames.map(async (frame) => {
        const { data } = await rgbaOf(frame);
        const alphaAt = (x, y) => data[(Math.floor(y) * width + Math.floor(x)) * 4 + 3];
        const rim = [
          ...Array.from({ length: width }, (_, x) => [alphaAt(x, 0), alphaAt(x, height - 1)]),
          ...Array.from({ length: height }, (_, y) => [alphaAt(0, y), alphaAt(width - 1, y)]),
        ].flat();
        const solid = data.filter((value, index) => index % 4 === 3 && value === 255).length / (width * height);
        const covered = data.filter((value, index) => index % 4 === 3 && value > 0).length / (width * height);
        return { covered, rim: Math.max(...rim), shade: alphaAt(width * 0.2, height * 0.16) / 255, solid };
      }),
    );
    expect(seen.filter(({ rim }) => rim > 4)).toEqual([]);
    expect(seen[0].shade).toBeCloseTo(dims ? 0.6 : 0, 1);
    expect([seen.at(-1).covered < 0.55, seen.at(-1).solid > 0.15]).toEqual([true, true]);
  });
}

test('the dimming can reach the edges or be off, and needs no WebGL', async ({ onAir }) => {
  const { control, overlay } = await onAir();
  for (const [choice, shades] of [
    ['With soft edges', [0, 0.6]],
    ['From edge to edge', [0.6, 0.6]],
    ['Not at all', [0, 0]],
  ]) {
    await inDialog(control, 'Overlay style', (dialog) => dialog.getByLabel('Dim the game').selectOption(choice));
    const shadesSeen = async () => {
      const { data } = await rgbaOf(await overlay.screenshot({ omitBackground: true }));
      return [0, 120 * 800 + 130].map((pixel) => Math.round(data[pixel * 4 + 3] / 25.5) / 10);
    };
    await playRun(
      [control, overlay],
      () => button(control, 'Randomize').click(),
      async () => {
        await skipAll(1000, control, overlay);
        await expect.poll(shadesSeen).toEqual(shades);
      },
    );
    await expect.poll(shadesSeen).toEqual([0, 0]);
  }
});

test('Skip lands a draw on every page, from its button, its hotkey and the remote', async ({ onAir, open }) => {
  const { control, overlay, recorded } = await onAir({ overlay: { webGl: true } });
  const dock = await open(await dockLinkOf(control));
  const remote = await inDialog(control, 'Remote control', async (dialog) => {
    await expect(dialog.getByLabel('Remote control URL')).toHaveValue(/opbrRemote/);
    return dialog.getByLabel('Remote control URL').inputValue();
  });
  await acknowledged(control);
  await expect(button(control, 'Skip')).toHaveCount(0);
  for (const skip of [
    () => button(dock, 'Skip').click(),
    () => control.keyboard.press('s'),
    async () => expect((await fetch(remote.replace(/\.json$/, '/skip'))).status).toBe(200),
  ]) {
    const names = await startRun(
      [control, dock, overlay],
      () => button(control, 'Multi-Randomize').click(),
      async () => {
        await skipAll(700, control, dock, overlay);
        await skip();
        const landed = await settled(control);
        for (const page of [dock, overlay]) await shows(page, landed);
        await expect.poll(async () => (await recorded()).map(({ name }) => name)).toEqual(landed);
        return landed;
      },
    );
    await expect(button(control, 'Skip')).toHaveCount(0);
    await skipAll(3000, control, dock, overlay);
    await expect.poll(() => namesInPixels(overlay)).toEqual(names);
  }
  expect(await historyOf(control)).toHaveLength(3);
});

test('the style reaches the overlay and the page’s own stage at once: theme, place, scale, names and hiding', async ({
  onAir,
}) => {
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
  const { width, height } = await resultItems(control).boundingBox();
  expect(Math.round(width / height)).toBe(4);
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
