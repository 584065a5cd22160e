import { skip } from '../../scripts/harness/pageClock.ts';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import { button, draw, expect, resultItems, resultList, settled, shows, startRun, test } from './support/fixtures.ts';
import { overEachHost } from './support/overEachHost.ts';
import { coverage, namesInPixels } from './support/pixels.ts';
import { keepLog, takeLog } from './support/resultLog.ts';
import { newBuildIn } from './support/sites.ts';
import { skipAll } from './support/time.ts';

const SABO = 'Flame Emperor Sabo';

/** What a hidden tab gets: slow timers and no frames. `window.show()` ends it. */
function hidden() {
  const [frame, timeout] = [requestAnimationFrame, setTimeout];
  let held = null;
  Object.defineProperty(document, 'visibilityState', { get: () => (held ? 'hidden' : 'visible') });
  Object.defineProperty(document, 'hidden', { get: () => held !== null });
  window.requestAnimationFrame = (callback) => (held ? -held.push(callback) : frame(callback));
  window.setTimeout = (callback, delayMs = 0, ...rest) =>
    timeout(callback, held ? Math.max(1000, delayMs) : delayMs, ...rest);
  window.hide = () => (held = []);
  window.show = () => {
    for (const callback of held.splice(0)) frame(callback);
    held = null;
  };
}

/** Notes the address of each picture once it is decoded, in `window.decoded`. */
function keepDecoded() {
  const [{ blob }, decode, addresses] = [Response.prototype, createImageBitmap, new WeakMap()];
  window.decoded = [];
  Response.prototype.blob = async function () {
    const read = await blob.call(this);
    addresses.set(read, this.url);
    return read;
  };
  window.createImageBitmap = (source) => decode(source).finally(() => window.decoded.push(addresses.get(source)));
}

/** Notes the last show that arrives, whichever way it travels. */
function keepShow() {
  const { parse } = JSON;
  JSON.parse = (...given) => {
    const value = parse(...given);
    if (value?.faces) window.lastShow = value;
    return value;
  };
}
const offBy = (minutes) => `window.skipMs = ${minutes * 60_000}`;

async function stepsOf(overlay) {
  const { faces, slots } = await overlay.evaluate(() => window.lastShow);
  return [...slots[0].reel, slots[0].face].map((face) => faces[face].name);
}

/** Moves a page's stopped time on until its run ends, and gives by how much. If the machine stalls, so does the time. */
async function creepThroughRun() {
  const before = window.skipMs;
  while (document.querySelector('[aria-busy=true]')) {
    window.skipMs += 100;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return window.skipMs - before;
}

/** Starts a run, lets a mishap befall the control page, and sees the overlay play it out. Needs `keepLog` and `keepShow`. */
async function playsWholeRun(control, overlay, mishap = async () => {}, mend = async () => {}) {
  await startRun(
    [control, overlay],
    () => control.keyboard.press('r'),
    async () => {
      await mishap();
      const elapsedMs = await overlay.evaluate(creepThroughRun);
      await mend();
      await skipAll(elapsedMs, control);
    },
  );
  const [steps, log] = [await stepsOf(overlay), await takeLog(overlay)];
  // The quick steps pass between two moves of the time.
  expect(log.slice(-9)).toEqual([
    ...steps.slice(-8).map((text) => ({ busy: true, text })),
    { busy: false, text: steps.at(-1) },
  ]);
  expect(log.filter(({ busy }) => !busy)).toHaveLength(1);
  return steps.slice(-1);
}

overEachHost(() => {
  test('a control page that is throttled, frozen or closed changes nothing on stream', async ({ onAir, site }) => {
    const { control, overlay, recorded } = await onAir({
      control: { scripts: [hidden] },
      overlay: { scripts: [keepLog, keepShow] },
    });
    await control.evaluate(() => window.hide());
    const throttled = await playsWholeRun(control, overlay);
    await shows(control, throttled);
    await expect.poll(recorded).toMatchObject([{ name: throttled[0] }]);

    const devTools = await control.context().newCDPSession(control);
    await devTools.send('Debugger.enable');
    const frozen = await playsWholeRun(
      control,
      overlay,
      () => devTools.send('Debugger.pause'),
      () => devTools.send('Debugger.disable'),
    );
    await shows(control, frozen);

    await expect(control.getByText('Overlay connected')).toBeVisible();
    const closed = await playsWholeRun(control, overlay, () => control.goto(`${site.url}robots.txt`));
    await control.goto(site.url);
    await shows(control, closed);
    await expect.poll(recorded).toMatchObject([{ name: closed[0] }]);
    await expect
      .poll(() => control.evaluate(() => JSON.parse(localStorage.opbrDeselectedCharacters)))
      .toEqual([...throttled, ...frozen, ...closed]);
    expect(await takeLog(overlay)).toEqual([]);
  });

  test('an overlay hidden for three draws shows only the last, face up; Clear takes it away', async ({ onAir }) => {
    const { control, overlay, recorded } = await onAir({ overlay: { webGl: true, scripts: [hidden, keepDecoded] } });
    await overlay.evaluate(() => window.hide());
    let names;
    for (let count = 0; count < 3; count++) names = await draw(control, 1, overlay);
    await shows(overlay, names);
    // It loads the card's picture while it is hidden, so that its very first frame has it.
    const layersUrl = (await recorded())[0].path.replace('/jpg/', '/layers/').replace(/\.jpg$/, '');
    await expect.poll(() => overlay.evaluate(() => window.decoded.join())).toContain(`${layersUrl}.`);
    await overlay.evaluate(() => window.show());
    await overlay.evaluate(() => new Promise(requestAnimationFrame));
    expect(await namesInPixels(overlay)).toEqual(names);

    await button(control, 'Clear').click();
    await button(control, 'Reselect All').click();
    await button(control, `Pin ${SABO}`).click();
    await shows(overlay, [SABO]);
    await button(control, 'Clear').click();
    await expect.poll(() => coverage(overlay)).toBe(0);
    expect(await recorded()).toBeNull();
  });

  test('with clocks ten minutes apart, an overlay plays a run, joins one midway, and never replays one', async ({
    onAir,
  }) => {
    const { control, overlay } = await onAir({
      control: { scripts: [offBy(-5)] },
      overlay: { scripts: [offBy(5), keepLog, keepShow] },
    });
    const start = () => startRun([control, overlay], () => button(control, 'Randomize').click());
    await start();
    const names = await settled(overlay);
    expect((await takeLog(overlay)).filter(({ busy }) => !busy)).toHaveLength(1);
    await shows(control, names);
    await overlay.reload();
    await expect(resultItems(overlay)).toHaveText(names);
    expect(await takeLog(overlay)).toMatchObject([{ busy: false }]);

    // The decoys are in the show that it is sent. A reloaded overlay must go on with them, and not start again.
    await start();
    const steps = await stepsOf(overlay);
    await control.waitForTimeout(1500);
    await overlay.reload();
    await expect(resultItems(overlay)).toHaveCount(1);
    await shows(overlay, steps.slice(-1));
    for (const { text } of await takeLog(overlay)) expect(steps.slice(13)).toContain(text);
  });

  test('an outage keeps the last picture; then the newest result arrives, also while hidden, with no replay', async ({
    onAir,
    site,
  }) => {
    const { control, overlay } = await onAir({
      control: { scripts: [hidden] },
      overlay: { scripts: [hidden, keepLog] },
    });
    await button(control, `Pin ${SABO}`).click();
    await shows(overlay, [SABO]);
    await site.stop();
    await expect(control.getByText('Offline', { exact: true })).toBeVisible();
    await takeLog(overlay);
    await draw(control, 2);
    const newest = await draw(control, 2);
    expect(control.errors).toContainEqual(expect.stringContaining('Error pushing to overlay:'));
    for (const page of [control, overlay]) await page.evaluate(() => window.hide());
    await site.start();
    await expect(resultItems(overlay)).toHaveText(newest);
    expect(await takeLog(overlay)).toMatchObject([{ busy: false, text: newest.join('') }]);
  });
});

overEachHost(() => {
  test('a socket that dies in silence is replaced', async ({ onAir, site }) => {
    const { control, overlay } = await onAir({ overlay: { scripts: [keepLog] } });
    site.deaden();
    await button(control, 'Randomize').click();
    await skip(control, RUN_MS);
    const names = await settled(control);
    await expect(resultItems(overlay)).toHaveText(names, { timeout: 60_000 });
    expect((await takeLog(overlay)).at(-1)).toMatchObject({ text: names[0] });
  });
}, 'relayOverFaultyLine');

test.describe('over firebase', () => {
  test.use({ transport: 'firebase' });

  test('a record with only results flips cards, and a bad one keeps the picture', async ({ open, site }) => {
    const session = crypto.randomUUID();
    const overlay = await open(`${site.url}opbrOverlay.html?session=${session}`, { webGl: true });
    const put = (record) =>
      fetch(`${site.restUrl}opbr/${session}.json`, { method: 'PUT', body: JSON.stringify(record) });
    await put({
      results: [
        {
          name: '<b>Sabo</b>',
          path: `${site.url}characters/jpg/flame-emperor-sabo.jpg`,
          color: 'Green',
          class: 'Runner',
        },
      ],
    });
    await expect.poll(() => namesInPixels(overlay)).toEqual([SABO]);
    await put({ results: [{ name: 7 }], show: '{"version":9}' });
    await expect.poll(() => overlay.errors.join()).toContain('cannot read');
    await shows(overlay, ['<b>Sabo</b>']);
  });

  test('the database is left alone until it is wanted, and the deployer’s settings show', async ({ open, site }) => {
    const requests = [];
    const page = await open(site.url, {
      prepare: (opened) => opened.on('request', (request) => requests.push(request.url())),
    });
    await expect(page.getByText('Thanks for <b>playing</b>')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Donate' })).toHaveAttribute('href', 'https://donate.example/opbr');
    await expect(page.getByRole('link', { name: 'community chat' })).toHaveAttribute(
      'href',
      'https://chat.example/opbr',
    );
    await expect.poll(() => page.evaluate(() => window.pageViews)).toEqual([site.url]);
    expect(requests.filter((url) => url.startsWith(site.restUrl) || url.includes('/firebase-'))).toEqual([]);
    await draw(page);
    await expect(page.getByText('No overlay open')).toBeVisible();
  });
});

function leftWaiting(text) {
  expect(text).toContain('self.skipWaiting()');
  return text.replace('self.skipWaiting()', '0');
}

for (const [worker, editWorker] of Object.entries({ 'takes over': (text) => text, 'is left waiting': leftWaiting })) {
  test(`OBS may start before the server: the overlay loads from its cache, connects, and takes a new build whose worker ${worker}`, async ({
    onAir,
    site,
  }) => {
    const { control, overlay } = await onAir({ overlay: { serviceWorkers: 'allow' } });
    await overlay.waitForFunction(() => navigator.serviceWorker.controller);
    await site.stop();
    await overlay.reload();
    await expect(resultList(overlay)).toBeAttached();
    await button(control, `Pin ${SABO}`).click();

    await site.start(newBuildIn(site.dataDir, (text, name) => (name === 'sw.js' ? editWorker(text) : text)));
    await expect(overlay).toHaveTitle(/new build/);
    await expect(resultItems(overlay)).toHaveText([SABO]);
  });
}
