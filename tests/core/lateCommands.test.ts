import { describe, expect, it } from 'vitest';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import { scoreAtom } from '../../src/core/formats/lobby/score.ts';
import { cardIdsAtom } from '../../src/core/formats/open.ts';
import { historyAtom } from '../../src/core/play/matchLog.ts';
import { twoPages } from '../support/twoPages.ts';

describe('a command that arrives late', () => {
  it('does not clear the cards that another window has drawn since', async () => {
    const { network, browser, dock, draw } = await twoPages();
    await draw(browser);
    browser.disconnect();
    expect(browser.perform('clear')).toBeNull();
    const later = await draw(dock);
    await network.sync(browser);
    expect([browser.get(cardIdsAtom), browser.refused]).toEqual([later, [['clear', 'changed-meanwhile']]]);
  });

  it('does not wipe a series that has gone on since', async () => {
    const { network, browser, dock } = await twoPages();
    async function play() {
      expect(dock.perform('draw-lobby')).toBeNull();
      await network.flush();
      network.clock.pass(4 * RUN_MS);
      await network.flush();
      expect(dock.perform('team-a-won')).toBeNull();
      await network.flush();
    }
    dock.send({ type: 'change-players', add: ['Ann', 'Bo'], remove: [] });
    dock.send({ type: 'set-lobby', settings: { bestOf: 5, cardsEach: 1 } });
    await play();
    browser.disconnect();
    expect(browser.send({ type: 'new-series' })).toBeNull();
    await play();
    await network.sync(browser);
    expect([browser.state().lobby.series.length, browser.refused]).toEqual([2, [['new-series', 'changed-meanwhile']]]);
  });

  it.each([
    ['another value', 3, 3, [['edit-characters', 'changed-meanwhile']]],
    ['the same value', 2, 2, []],
  ])('leaves a setting that has been given %s since', async (_what, since, weight, refused) => {
    const { network, browser, dock } = await twoPages();
    browser.disconnect();
    browser.send({ type: 'edit-characters', edits: { nami: { weight: 2 } } });
    dock.send({ type: 'edit-characters', edits: { nami: { weight: since } } });
    await network.flush();
    await network.sync(browser);
    expect([browser.state().library.edits.nami.weight, browser.refused]).toEqual([weight, refused]);
  });

  it('counts if nothing has changed, also after a restart has read the state back', async () => {
    const { network, browser, draw } = await twoPages();
    browser.send({ type: 'save-preset', name: 'Mine', filters: { excluded: [], search: 'a', included: [] } });
    await draw(browser);
    network.killHost();
    browser.perform('clear');
    browser.send({ type: 'delete-preset', name: 'Mine' });
    network.startHost();
    await network.sync();
    expect([browser.refused, browser.get(cardIdsAtom), browser.state().presets.saved]).toEqual([[], [], []]);
  });
});

it('what a closed tab has left is delivered by the one that is open, before that one’s later edits', async () => {
  const { network, browser } = await twoPages();
  network.killHost();
  const second = network.openPage(browser.storage);
  second.send({ type: 'create-roster', name: 'From the second tab', members: [] });
  second.send({ type: 'set-search', search: 'early' });
  second.close();
  network.clock.pass(1000);
  network.startHost();
  await network.sync(browser);
  browser.send({ type: 'set-search', search: 'later' });
  await network.flush();
  await network.sync(browser.reload());
  const { library, filters } = network.host.ledger().state;
  expect([library.rosters.length, filters.search, browser.storage.outbox.size]).toEqual([1, 'later', 0]);
});

it('a command that is asked is answered only once it is stored, and never enters the outbox', async () => {
  const { network, browser } = await twoPages();
  const answers = [];
  network.isDiskFull = true;
  void browser.ask({ type: 'set-search', search: 'a' }).then((refusal) => answers.push(refusal));
  await network.flush();
  expect([answers, browser.storage.outbox.size]).toEqual([[], 0]);
  network.isDiskFull = false;
  network.clock.pass(2000);
  await network.flush();
  expect(answers).toEqual([null]);
});

describe('a series that is won', () => {
  async function drawnLobby() {
    const pages = await twoPages();
    const { network, dock } = pages;
    const pass = async () => [await network.flush(), network.clock.pass(4 * RUN_MS), await network.flush()];
    dock.send({ type: 'change-players', add: ['Ann', 'Bo'], remove: [] });
    dock.send({ type: 'set-lobby', settings: { bestOf: 1, cardsEach: 1 } });
    dock.perform('draw-lobby');
    await pass();
    return { ...pages, pass };
  }

  it('is not wiped by a draw that was made offline before', async () => {
    const { network, browser, dock, pass } = await drawnLobby();
    browser.disconnect();
    browser.perform('draw-lobby');
    await pass();
    dock.perform('draw-lobby');
    await pass();
    dock.perform('team-a-won');
    await network.flush();
    await network.sync(browser);
    expect([browser.get(scoreAtom).champion, browser.get(historyAtom).length]).toEqual([0, 3]);
  });

  it.each([
    ['reroll', [{ action: 'reroll-player', player: 'Ann' }, 'team-a-won'], null],
    ['outcome', ['team-a-won', { action: 'reroll-player', player: 'Ann' }], 0],
  ])('has one match where a reroll and an outcome cross, and the %s is first', async (_first, calls, champion) => {
    const { network, browser, dock, pass } = await drawnLobby();
    browser.disconnect();
    expect([dock.perform(calls[0]), browser.perform(calls[1])]).toEqual([null, null]);
    await network.flush();
    await network.sync(browser);
    await pass();
    expect([browser.refused.length, browser.get(historyAtom).length, browser.get(scoreAtom).champion]).toEqual([
      1,
      1,
      champion,
    ]);
  });
});
