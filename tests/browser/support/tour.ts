import { readCatalogue } from '../../../scripts/vite/catalogues.ts';
import { BUNDLED_DATA } from '../../support/gameData.ts';
import { button, playRun, tab } from './fixtures.ts';

/** A language's message, with its plain placeholders filled. */
export function wordsOf(language) {
  const catalogue = readCatalogue(language);
  return (key, values = {}) => catalogue[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** Shows every state of the first screen and every tab of every dialog, and calls `look` with a name for each. */
export async function tour(page, language, look) {
  const say = wordsOf(language);
  const press = (key) => button(page, say(key)).click();
  const dialog = page.getByRole('dialog');

  async function lookAtTabs(where, depth = 0) {
    await dialog.locator('> [class*=body]').waitFor();
    const tabs = await dialog.getByRole('tablist').nth(depth).getByRole('tab').all();
    if (tabs.length === 0) await look(where);
    for (const [place, each] of tabs.entries()) {
      await each.click();
      await lookAtTabs(`${where} ${place + 1}`, depth + 1);
    }
  }
  async function visit(opener) {
    await press(opener);
    await lookAtTabs(opener);
    await press('common.close');
  }

  await button(page, say('box.open')).waitFor();
  await look('at first');
  await playRun([page], () => press('action.multi-randomize'));
  await press('filters.more');
  await page.getByText(BUNDLED_DATA.tags[0].names[language], { exact: true }).waitFor();
  await look('a result and more filters');
  await press('filters.more');
  await visit('save.clip');
  await page.keyboard.press('?');
  await lookAtTabs('hotkeys');
  await press('common.close');

  await tab(page, say('mode.challenge')).click();
  await button(page, say('challenge.start')).waitFor();
  await look('a new challenge');
  await press('challenge.start');
  await visit('challenge.onStream');
  await look('a challenge');
  await press('challenge.end');
  await page.getByRole('button', { name: say('goal.endless') }).click();
  await playRun([page], () => press('action.randomize'));
  await press('action.lost');
  await button(page, say('challenge.again')).waitFor();
  await look('a finished challenge');
  await press('challenge.end');

  await tab(page, say('mode.lobby')).click();
  await page.getByLabel(say('lobby.players'), { exact: true }).fill('Ann\nليلى');
  await page.getByLabel(say('lobby.cardsEach')).selectOption('1');
  await playRun([page], () => press('action.draw-lobby'));
  await press('action.team-a-won');
  await look('the lobby');
  await visit('mode.rules');
  await page.getByLabel(say('night.check.hasReadyCheck'), { exact: true }).check();
  await page.getByLabel(say('night.rotation')).selectOption('after');
  await page.getByLabel(say('night.seatCount')).selectOption('4');
  await press('action.next-match');
  await look('a ready check');
  await press('players.title');
  const edit = dialog.getByRole('listitem').filter({ hasText: 'Ann' }).getByRole('button');
  await edit.waitFor();
  await look('all players');
  await edit.click();
  await dialog.getByLabel(say('players.addLack')).fill('nami');
  await dialog.getByLabel(say('players.findOther')).fill('ليلى');
  await look('a player');
  await press('common.close');

  await page.getByLabel(say('deal.label'), { exact: true }).selectOption('draft');
  await page.getByLabel(say('draft.order')).selectOption('alternate');
  await page.getByLabel(say('draft.timer')).selectOption('60');
  await press('bracket.fromPlayers');
  await press('action.draw-lobby');
  await page
    .getByRole('list', { name: say('draft.pool') })
    .getByRole('button')
    .first()
    .click();
  await look('a draft in a bracket');
  await press('action.end-bracket');

  if (await page.locator('nav[inert]').count()) await press('app.menu');
  await look('the menu');
  for (const opener of ['menu.streamSetup', 'menu.history', 'menu.language', 'menu.collection']) await visit(opener);
  await press('menu.collection');
  await press('box.tools');
  await look('the box with its tools');
  await press('rosters.newCharacter');
  await page.getByRole('heading', { name: say('character.newTitle') }).waitFor();
  await look('the character editor');
  await page.keyboard.press('Escape');
  await tab(page, say('collection.paste')).click();
  await dialog.getByRole('textbox').fill('Egghead Nami ✓\nZoro ✓\nNobody');
  await press('paste.preview');
  await button(dialog, say('import.confirm')).waitFor();
  await look('the import preview');
}
