import { FEATURED_COUNT } from '../support/gameData.ts';
import {
  badge,
  besidesOutages,
  button,
  draw,
  expect,
  grid,
  inDialog,
  resultItems,
  rosterOf,
  startChallenge,
  tab,
  test,
} from './support/fixtures.ts';
import { misfits } from './support/inspect.ts';
import { wordsOf } from './support/tour.ts';

const [japanese, arabic] = ['ja', 'ar'].map(wordsOf);

function noteLanguageFiles(files) {
  return (page) =>
    page.on('request', (request) => files.push(...(/messages-[a-z]+(?=-.*\.json)|cairo/.exec(request.url()) ?? [])));
}

test('the page takes the browser’s language, loads no other, and keeps one that is chosen, in every tab', async ({
  open,
}) => {
  const files = [];
  const page = await open(undefined, {
    locale: 'ja-JP',
    viewport: { width: 1280, height: 720 },
    commands: rosterOf(3),
    prepare: noteLanguageFiles(files),
  });
  await button(page, japanese('grid.pin', { name: 'エッグヘッド ナミ' })).click();
  await expect(resultItems(page)).toHaveText(['エッグヘッド ナミ']);
  expect(files).toEqual(['messages-ja']);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(japanese('color.Red'));

  const second = await page.context().newPage();
  await second.goto(page.url());
  await button(second, japanese('menu.language')).waitFor();
  await button(page, japanese('menu.language')).click();
  await button(page, 'العربية').click();
  await button(page, arabic('common.close')).click();
  await expect(button(second, arabic('menu.language'))).toBeVisible();
  await page.reload();
  await expect(button(page, arabic('action.randomize'))).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(resultItems(page)).toHaveText(['Egghead Nami']);
  expect((await page.getByRole('navigation').boundingBox()).x).toBeGreaterThan(600);

  await tab(page, arabic('mode.lobby')).click();
  for (const [role, keys] of Object.entries({
    button: ['action.team-a-won', 'action.team-b-won'],
    list: ['team.0', 'team.1'],
  })) {
    const [first, other] = await Promise.all(
      keys.map((key) => page.getByRole(role, { name: arabic(key), exact: true }).boundingBox()),
    );
    expect(first.x, 'Team A keeps the left, where its cards are').toBeLessThan(other.x);
  }
});

test('a page whose language does not load says so, and works in English', async ({ open }) => {
  const page = await open(undefined, {
    locale: 'es',
    commands: rosterOf(3),
    prepare: (opened) => opened.route('**/messages-*.json', (route) => route.abort()),
  });
  await expect(page.getByText(wordsOf('en')('refusal.language-not-loaded'))).toBeVisible();
  expect(await draw(page)).toHaveLength(1);
});

test('a page whose language is slow starts in English, and takes the language up when it comes', async ({ open }) => {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const page = await open(undefined, {
    locale: 'ja',
    commands: rosterOf(3),
    prepare: (opened) => opened.route('**/messages-*.json', (route) => arrival.then(() => route.continue())),
  });
  await expect(button(page, 'Randomize')).toBeEnabled();
  arrive();
  await expect(button(page, japanese('action.randomize'))).toBeEnabled();
  await expect(page.getByRole('complementary')).toBeEmpty();
});

const widthInEm = (element) => element.offsetWidth / parseFloat(getComputedStyle(element.parentElement).fontSize);

test('the overlay speaks the language of its style, whatever its browser’s and the page’s are', async ({ onAir }) => {
  const files = [];
  const { control, overlay } = await onAir({ overlay: { locale: 'es', prepare: noteLanguageFiles(files) } });
  await startChallenge(control);
  await draw(control, 1, overlay);
  await button(control, 'Won').click();
  await expect(overlay.getByText(wordsOf('en')('stamp.won'), { exact: true })).toBeVisible();
  expect(files).toEqual([]);
  for (const language of ['es', 'pt-BR', 'ar', 'ja']) {
    await inDialog(control, 'Language', (dialog) => dialog.getByLabel('Overlay language').selectOption(language));
    const stamp = overlay.getByText(wordsOf(language)('stamp.won'), { exact: true });
    await expect(stamp).toBeVisible();
    expect(await stamp.evaluate(widthInEm), 'the room that a lobby’s team gives a stamp').toBeLessThan(7.4);
    expect((await misfits(overlay)).filter((misfit) => misfit.startsWith('too'))).toEqual([]);
  }
  await expect(resultItems(overlay)).toHaveText([/\p{sc=Katakana}/u]);
  await expect(resultItems(control)).toHaveText([/^[\w -]+$/]);
});

/** What Chrome's translation does: each text is replaced by a translated one in two `font` elements. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ data, parentElement }) => data.trim() && !parentElement.closest('font'))) {
    const outer = document.createElement('font');
    outer.appendChild(document.createElement('font')).textContent = text.data;
    text.replaceWith(outer);
  }
}

test('a page that the browser has translated goes on updating', async ({ open }) => {
  const page = await open();
  await button(page, 'More filters').click();
  await button(page, 'EX').click();
  await expect(badge(page)).not.toContainText(`${FEATURED_COUNT}/${FEATURED_COUNT}`);
  await page.evaluate(translate);
  await button(page, 'EX').click();
  await expect(badge(page)).toContainText(`${FEATURED_COUNT}/${FEATURED_COUNT}`);
  await expect(button(grid(page), 'Egghead Nami')).toBeAttached();

  await draw(page, 2);
  await page.evaluate(translate);
  const [name] = await draw(page);
  await expect(page.getByText(`Result: ${name}`)).toBeAttached();
  await expect(badge(page)).toContainText(`${FEATURED_COUNT - 3}/${FEATURED_COUNT}`);

  // React removes and changes a text that stands beside another as a node of its own.
  const line = await page.evaluateHandle(() => {
    const element = document.body.appendChild(document.createElement('p'));
    element.append('kept ', 'removed');
    return { element, text: element.lastChild };
  });
  await page.evaluate(translate);
  expect(await line.evaluate(({ element, text }) => element.removeChild(text) && element.textContent)).toBe('kept ');
  await button(page, 'Language').click();
  await button(page, '日本語').click();
  await expect(page.getByText(japanese('mode.rules'), { exact: true })).toBeVisible();
  expect(besidesOutages(page.errors)).toEqual([]);
});
