import { readFile } from 'node:fs/promises';
import { expect, test as base } from '@playwright/test';
import { skippableClock } from '../../../scripts/harness/pageClock.ts';
import { openPage, overlayLinkOf, whenDrawing } from '../../../scripts/harness/pages.ts';
import { withoutWebGl } from '../../../scripts/harness/probes.ts';
import { readCatalogue } from '../../../scripts/vite/catalogues.ts';
import { RUN_MS, stepStartMs } from '../../../src/core/draw/timeline.ts';
import { LANGUAGES } from '../../../src/core/session/languages.ts';
import { SITES } from './sites.ts';
import { inStoppedTime, skipAll } from './time.ts';

export { expect };

const FEW = [
  'flame-emperor-sabo',
  ...['nami', 'usopp', 'brook', 'franky', 'jinbe', 'nico-robin', 'tony-tony-chopper'].map((name) => `egghead-${name}`),
  'film-z-zephyr',
  'film-red-shanks',
  'seraphim-s-snake',
  'winner-island-bepo',
];

/** Commands that choose a small roster of featured units. It makes a page much quicker to load and to search. */
export const rosterOf = (size) => [{ type: 'create-roster', name: 'Few', members: FEW.slice(0, size) }];

/** The cards stay where they are, however long a story takes. */
export const NEVER_PARK = { type: 'set-style', style: { parkAfterSeconds: 0 } };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const RESULT = new RegExp(LANGUAGES.map((language) => readCatalogue(language)['stage.result']).join('|'));

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const resultList = (page) => page.getByRole('list', { name: RESULT });
export const resultItems = (page) => resultList(page).getByRole('listitem');
export const grid = (page) => page.getByRole('list', { name: 'Characters', exact: true });
export const rosterOptions = (page) => page.getByRole('combobox', { name: 'Roster', exact: true }).getByRole('option');
export const badge = (page) => page.getByText(/^Active characters:/);

/** The addresses of the images that have loaded in `scope`. Poll it: a portrait holds two while its own one loads. */
export const picturesIn = (scope) =>
  scope.locator('img').evaluateAll((images) => images.filter((image) => image.naturalWidth).map((image) => image.src));

/** Waits for a run's end, and gives the names on the page. */
export async function settled(page) {
  await expect(resultList(page)).toHaveAttribute('aria-busy', 'false');
  return resultItems(page).allTextContents();
}

/** Starts a run, sees it on all these pages, and looks at it `meanwhile`. Then it plays on in real time. */
export const startRun = (pages, start, meanwhile = () => {}) =>
  inStoppedTime(pages, async () => {
    await start();
    await Promise.all(pages.map((page) => expect(resultList(page)).toHaveAttribute('aria-busy', 'true')));
    return meanwhile();
  });

/** The same, but it skips to the end, and gives the names on the first page. */
export async function playRun(pages, start, meanwhile) {
  await startRun(pages, start, meanwhile);
  await skipAll(RUN_MS + 3000, ...pages);
  return settled(pages[0]);
}

/** In a run that has just started in stopped time, moves these pages on to its second step. */
export async function seeNextStep(...pages) {
  const first = await resultList(pages[0]).textContent();
  await skipAll(stepStartMs(1) + 25, ...pages);
  for (const page of pages) await expect(resultList(page)).not.toHaveText(first);
}

export const draw = (control, count = 1, ...watchers) =>
  playRun([control, ...watchers], () => button(control, count === 1 ? 'Randomize' : 'Multi-Randomize').click());

/** Expects a passing notice after an action, and presses one of its buttons. */
export const notices = (page, act, text, answer = 'Dismiss') =>
  inStoppedTime([page], async () => {
    await act();
    await button(page.locator('aside > div', { hasText: text }), answer).click();
  });

export async function shows(page, names) {
  await settled(page);
  await expect(resultItems(page)).toHaveText(names);
}

const COLLECTION_TABS = ['Rosters and characters', 'Paste a list', 'Add your own art', 'Game data', 'Backup', 'Setups'];

const SETUP_TABS = ['Guide', 'Overlay style', 'OBS dock and links', 'Chat', 'Remote control'];

/** Opens a dialog by its button, or one of the tabs of Collection or Stream setup. */
export async function openDialog(page, name) {
  const holder = (COLLECTION_TABS.includes(name) && 'Collection') || (SETUP_TABS.includes(name) && 'Stream setup');
  await button(holder ? page.getByRole('navigation') : page, holder || name).click();
  if (holder) await page.getByRole('tab', { name, exact: true }).click();
  return page.getByRole('dialog');
}

/** Opens a dialog, does something in it and closes it. */
export async function inDialog(page, opener, work) {
  const dialog = await openDialog(page, opener);
  const outcome = await work(dialog);
  if (await dialog.isVisible()) await button(dialog, 'Close').click();
  return outcome;
}

export const setSuspense = (page, isOn) =>
  page
    .getByRole('button', { name: /^Rules/ })
    .click()
    .then(() => page.getByLabel('Suspense').setChecked(isOn))
    .then(() => button(page, 'Close').click());

export const tab = (page, name) => page.getByRole('tab', { name, exact: true });

export async function startChallenge(page, fillIn = async () => {}) {
  await tab(page, 'Challenge').click();
  await fillIn();
  await button(page, 'Start the challenge').click();
}

export async function copiedBy(scope, label) {
  const page = scope.page?.() ?? scope;
  await button(scope, label).click();
  await page.waitForFunction(() => window.copiedText);
  return page.evaluate(() => {
    const text = window.copiedText;
    delete window.copiedText;
    return text;
  });
}

export const dockLinkOf = (control) =>
  inDialog(control, 'OBS dock and links', (dialog) => copiedBy(dialog, 'Copy the dock link'));

export const historyOf = (page) =>
  inDialog(page, 'History', (dialog) =>
    dialog
      .getByRole('list', { name: 'Draws' })
      .waitFor({ state: 'attached' })
      .then(() => dialog.getByRole('listitem').allTextContents()),
  );

/** Waits until the host has acknowledged all that this browser has sent. */
export async function acknowledged(page) {
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes('opbrPending:')));
  // The page writes its own copy only then: one write may be under way, and another waiting. Reads queue behind them.
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    for (const { name } of (await indexedDB.databases()).filter((own) => own.name.includes('opbrCopy'))) {
      const copy = await done(indexedDB.open(name));
      for (let read = 0; read < 4; read++) await done(copy.transaction('lines').objectStore('lines').count());
      copy.close();
    }
  });
}

/** As closing the tab does, but the page can come back. It needs no server. */
export async function leave(page) {
  await page.route('**/away', (route) => route.fulfill({ body: '' }));
  await page.goto(`${page.site.url}away`);
}

export async function confirm(scope, label, question) {
  await button(scope, label).click();
  await button(scope, question).click();
}

export const file = (name, content, mimeType = '') => ({ name, mimeType, buffer: Buffer.from(content) });

export async function choose(page, label, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).click()]);
  await chooser.setFiles(files);
}

export async function downloadedBy(scope, label) {
  const [download] = await Promise.all([scope.page().waitForEvent('download'), button(scope, label).click()]);
  return readFile(await download.path());
}

/** A real event with a real file, as a drop or a paste brings it. It waits until the page is listening. */
export async function deliver(target, type, png, name = 'anything.png') {
  await target.page().waitForFunction(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([], 'probe'));
    return !dispatchEvent(new DragEvent('dragover', { dataTransfer: transfer, cancelable: true }));
  });
  await target.evaluate(
    (element, [kind, bytes, fileName]) => {
      const transfer = new DataTransfer();
      transfer.items.add(
        new File([Uint8Array.from(bytes)], fileName, { type: fileName.endsWith('.png') ? 'image/png' : '' }),
      );
      element.focus();
      element.dispatchEvent(
        kind === 'drop'
          ? new DragEvent(kind, { dataTransfer: transfer, bubbles: true })
          : new ClipboardEvent(kind, { clipboardData: transfer, bubbles: true }),
      );
    },
    [type, [...png], name],
  );
}

/** Tests run side by side, and the machine has one clipboard. */
function ownClipboard() {
  if (navigator.clipboard) navigator.clipboard.writeText = async (text) => void (window.copiedText = text);
}

/** The scene's script is the largest that a page loads unasked. Until it comes, the page shows plain cards. */
async function withholdScene(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Fetch.enable', { patterns: [{ urlPattern: '*/CardScene-*' }] });
}

/** On a busy machine a page may give up a slow connection, which it logs, and make another. */
export const besidesOutages = (errors) => errors.filter((text) => !text.includes('The connection was lost.'));

export const test = base.extend({
  transport: ['relay', { option: true }],
  site: async ({ transport }, use) => {
    const site = await SITES[transport]();
    await use(site);
    await site.dispose();
  },
  /** Opens a page in a profile of its own. Drawing in software is slow, so only pages that ask have WebGL and motion. */
  open: async ({ browser, site }, use) => {
    const pages = [];
    const crashes = [];
    await use(async (url = site.url, { webGl = false, hasScene = webGl, scripts = [], prepare, ...options } = {}) => {
      const errors = [];
      const page = await openPage(browser, url, {
        viewport: { width: 900, height: 600 },
        reducedMotion: webGl ? 'no-preference' : 'reduce',
        ...options,
        scripts: [skippableClock, ownClipboard, ...(webGl ? [] : [withoutWebGl]), ...scripts],
        async prepare(opened) {
          opened.on('pageerror', (error) => crashes.push(error.stack));
          opened.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
          if (!hasScene) await withholdScene(opened);
          await prepare?.(opened);
        },
      });
      pages.push(page);
      await (webGl ? whenDrawing(page) : page.locator('main').waitFor());
      return Object.assign(page, { errors, site });
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(crashes).toEqual([]);
  },
  /** A control page and its overlay, connected. */
  onAir: ({ open, site, transport }, use) =>
    use(async ({ control: controlOptions, overlay: overlayOptions } = {}) => {
      const control = await open(site.url, {
        ...controlOptions,
        commands: [NEVER_PARK, ...(controlOptions?.commands ?? rosterOf(12))],
      });
      // A hosted site leaves its database alone until a link is asked for.
      const link = await (transport === 'firebase'
        ? copiedBy(control, 'Copy OBS Browser URL')
        : overlayLinkOf(control));
      await expect(control.getByText(/^(No overlay open|Overlay connected)$/)).toBeVisible();
      const overlay = await open(link, { viewport: { width: 800, height: 600 }, ...overlayOptions });
      await expect(control.getByText('Overlay connected')).toBeVisible();
      const recorded = async () =>
        (await fetch(`${site.restUrl}opbr/${new URL(link).searchParams.get('session')}/results.json`)).json();
      return { control, overlay, link, recorded };
    }),
});
