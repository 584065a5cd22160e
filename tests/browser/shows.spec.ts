import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { POOL_REVEAL_MS } from '../../src/core/formats/lobby/draft/draft.ts';
import {
  button,
  copiedBy,
  dockLinkOf,
  downloadedBy,
  draw,
  expect,
  historyOf,
  playRun,
  resultItems,
  rosterOf,
  tab,
  test,
} from './support/fixtures.ts';
import { expectAccessible } from './support/inspect.ts';
import { inStoppedTime, skipAll } from './support/time.ts';

const SECRET = randomUUID();
const lobbyOf = (...add) => [
  ...rosterOf(12),
  { type: 'set-remote-secret', secret: SECRET, isFirst: true },
  { type: 'set-mode', mode: 'lobby' },
  { type: 'change-players', add, remove: [] },
];
const call = (site, path) => fetch(`${site.url}opbrRemote/${SECRET}/${path}`);
const terms = (overlay) => overlay.getByRole('note', { name: 'What is being played' }).locator('span');
const pool = (page) => page.getByRole('list', { name: 'Cards of the draft' }).getByRole('listitem');

test('Until I lose starts with one click, shows its record on stream, and ends in a summary to save', async ({
  onAir,
}) => {
  const { control, overlay } = await onAir();
  await tab(control, 'Challenge').click();
  await button(control, 'Play: Until I lose').click();
  for (const outcome of ['Won', 'Lost']) {
    await draw(control, 1, overlay);
    await button(control, outcome).click();
  }
  await expect(overlay.getByRole('region', { name: 'Challenge progress' })).toHaveText(
    /Until I lose.*Streak 1.*Record 1/,
  );
  await expect(terms(overlay)).toHaveText(['A new character for each win, until the first loss']);
  await expect(control.getByRole('img', { name: /^Until I lose: Won 1, Lost 1.*New record!/ })).toBeVisible();
  const picture = await downloadedBy(control.locator('main'), 'Save the summary');
  expect(await sharp(picture).metadata()).toMatchObject({ format: 'png', width: 1600 });
  await button(control, 'Play again').click();
  await expect(overlay.getByRole('region', { name: 'Challenge progress' })).toHaveText(/Streak 0.*Record 1/);
});

test('a kind is in each page’s own language, and has a picture at its `path`', async ({ onAir, site }) => {
  const commands = [...lobbyOf(), { type: 'set-mode', mode: 'solo' }, { type: 'set-style', style: { language: 'es' } }];
  const { control, overlay, recorded } = await onAir({ control: { commands } });
  expect([(await call(site, 'deal?name=poker')).status, (await call(site, 'deal?name=kinds')).status]).toEqual([
    400, 200,
  ]);
  await expect(button(control, 'Rules 1')).toBeVisible();
  await draw(control, 1, overlay);
  const [{ name, path }] = await recorded();
  await expect(resultItems(control)).toHaveText([name]);
  await expect(resultItems(overlay)).toHaveText([/^Cualquier/]);
  expect((await fetch(path)).headers.get('content-type')).toBe('image/jpeg');
});

test('a draft is played from the page, a dock and a remote call, and outlasts a reload', async ({
  onAir,
  open,
  site,
}) => {
  const { control, overlay, recorded } = await onAir({ control: { commands: lobbyOf('Ann', 'Bo') } });
  const dock = await open(await dockLinkOf(control), { viewport: { width: 460, height: 600 } });
  const pages = [control, overlay, dock];
  await control.getByLabel('Deal', { exact: true }).selectOption('Draft');
  await control.getByLabel('Order of turns').selectOption('Alternate');
  await button(control, 'Add a turn').click();
  await control.getByLabel('Turn 1', { exact: true }).selectOption('Team B bans');
  await button(control, 'Draw the lobby').click();
  await expect(pool(overlay)).toHaveCount(7);
  await skipAll(POOL_REVEAL_MS, ...pages);
  await overlay.reload();
  await expect(overlay.getByRole('status')).toHaveText(/^.Bo. bans$/);
  await expectAccessible(overlay, 'a draft');

  await pool(control).nth(2).getByRole('button', { name: /^Ban / }).click();
  await expect(pool(overlay).nth(2)).toHaveText(/^3\. .*, banned by Bo$/);
  const refused = await call(site, 'pick-card?card=3');
  expect([refused.status, await refused.json()]).toEqual([409, { error: 'Card 3 has been taken or banned already.' }]);
  await pool(dock)
    .first()
    .getByRole('button', { name: /^Pick / })
    .click();
  await expect(pool(control).first()).toHaveText(/picked by Bo$/);
  await button(control, 'Undo').click();
  await expect(pool(overlay).first()).not.toHaveText(/picked/);
  for (const card of [1, 2, 4, 5]) expect((await call(site, `pick-card?card=${card}`)).status).toBe(200);

  await skipAll(5000, ...pages);
  await overlay.reload();
  await expect(resultItems(overlay)).toHaveText([/^Ann/, /^Ann/, /^Bo/, /^Bo/]);
  await expect(terms(overlay)).toHaveText(['1 vs 1', 'Draft', /^Banned: /]);
  expect(await recorded()).toHaveLength(4);
  expect(await historyOf(control)).toEqual([expect.stringMatching(/Draft · Banned: /)]);
});

test('a bracket of more names than a lobby seats is on its own source, and ends with its champion on stream', async ({
  onAir,
  open,
  site,
}) => {
  const { control, overlay } = await onAir({ control: { commands: lobbyOf() } });
  const names = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy'];
  await control.getByLabel('Players', { exact: true }).fill(names.join('\n'));
  await button(control, 'New bracket from Players').first().click();
  const source = await open(await copiedBy(control, 'Copy the bracket link'));
  for (const page of [source, overlay]) await expect(page.locator('[aria-current=true]')).toHaveText(/Hal.*Ivy/);
  await expectAccessible(source, 'a bracket');

  await control.getByLabel('If somebody leaves').selectOption('Ivy');
  await control.getByLabel('Replacement').fill('Zed');
  await button(control, 'Replace').click();
  await playRun([control, overlay], () => button(control, 'Draw the lobby').click());
  await expect(overlay.getByRole('region', { name: 'Bracket' })).toHaveCount(0);
  await button(control, 'Zed won').click();
  await expect(source.locator('[aria-current=true]')).toHaveText(/Ann.*Zed/);
  await inStoppedTime([control, overlay], async () => {
    for (const name of names.slice(0, 7)) expect((await call(site, `walkover?player=${name}`)).status).toBe(200);
    await expect(source.getByRole('heading', { name: 'Champion: Zed' })).toBeVisible();
    await skipAll(2500, control, overlay);
    await overlay.reload();
    await expect(overlay.getByRole('status')).toHaveText('Champion Zed');
  });
});
