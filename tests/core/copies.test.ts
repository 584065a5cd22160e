import { describe, expect, it } from 'vitest';
import { librarySlice } from '../../src/core/roster/library.ts';
import { sealState } from '../../src/core/session/slices.ts';
import { BLANK_LEDGER, hasMoreThan, withEntry } from '../../src/core/sync/ledger.ts';
import { snapshotOf } from '../../src/core/sync/snapshot.ts';
import { drawsOn, twoPages } from '../support/twoPages.ts';

const create = (page, name) => page.send({ type: 'create-roster', name, members: ['nami'] });
const rostersIn = ({ library }) => library.rosters.map(({ name }) => name);
function restart(network, lines = network.lines) {
  network.killHost();
  network.lines = lines;
  network.startHost();
}

describe('a whole copy', () => {
  it.each([
    ['all of it', () => []],
    ['its last entries', (lines) => lines.slice(0, 2)],
  ])('is taken by a host that has lost %s, from the page that is furthest on', async (_what, damage) => {
    const { network, browser, dock, draw } = await twoPages();
    await draw(dock);
    await draw(dock);
    browser.disconnect();
    await draw(dock);
    const { state } = network.host.ledger();
    network.killHost();
    network.lines = damage(network.lines);
    network.startHost();
    await network.sync(browser, dock);
    network.killHost();
    network.startHost();
    expect([network.host.ledger().state, browser.state()]).toEqual([state, state]);
    expect([browser.setAside, dock.setAside]).toEqual([[], []]);
  });

  it('is still taken after the host has gone on without it, and what was done meanwhile is done again', async () => {
    const { network, browser, dock, draw } = await twoPages();
    dock.disconnect();
    browser.send({ type: 'create-roster', name: 'Box', members: ['nami', 'zoro', 'robin'] });
    const before = await draw(browser);
    network.killHost();
    network.lines = [''];
    network.startHost();
    await network.sync(dock);
    for (let count = 0; count < 5; count++) dock.send({ type: 'create-roster', name: 'Meanwhile', members: ['luffy'] });
    const meanwhile = await draw(dock);
    await network.sync(browser, dock);
    for (const page of [browser, dock])
      expect([page.get(librarySlice.atom).rosters.length, drawsOn(page)]).toEqual([6, [meanwhile, before]]);
  });

  it('is set aside, and not taken, if it lacks a command that the host started with, however far on it is', async () => {
    const { network, browser, dock } = await twoPages();
    dock.disconnect();
    for (const id of ['nami', 'zoro', 'robin']) browser.send({ type: 'deselect', ids: [id] });
    await network.flush();
    network.killHost();
    network.lines = [];
    network.startHost();
    dock.send({ type: 'deselect', ids: ['luffy'] });
    await network.sync(dock);
    network.killHost();
    network.startHost();
    await network.sync(browser);
    expect(browser.pool()).toEqual(['zoro', 'nami', 'usopp', 'robin', 'senor']);
    expect(browser.setAside.map(({ state }) => Object.keys(state.selection.deselected))).toEqual([
      ['nami', 'zoro', 'robin'],
    ]);
  });
});

describe('a copy that comes back after the host has gone on from an older journal', () => {
  async function afterLoss(meanwhile) {
    const { network, browser, dock } = await twoPages();
    create(browser, 'Monday');
    await network.flush();
    const [older, { state }] = [[...network.lines], network.host.ledger()];
    dock.disconnect();
    create(browser, 'Tuesday');
    await network.flush();
    restart(network, older);
    await network.sync(dock);
    meanwhile(dock, state);
    await network.flush();
    await network.sync(browser);
    const setAside = [browser, dock].map((page) => page.setAside.map((copy) => rostersIn(copy.state)));
    return { stored: rostersIn(network.host.ledger().state), setAside };
  }

  it('is set aside if something has been restored since', async () => {
    const restore = (dock, state) => dock.send({ type: 'restore', state: sealState(state), bringsLink: false });
    expect(await afterLoss(restore)).toEqual({ stored: ['Monday'], setAside: [[['Monday', 'Tuesday']], []] });
  });

  it('is taken, and a page whose work cannot be done again on it sets that aside', async () => {
    const rename = (dock, { library }) =>
      dock.send({ type: 'rename-roster', rosterId: library.rosters[0].id, name: 'Tuesday' });
    expect(await afterLoss(rename)).toEqual({ stored: ['Monday', 'Tuesday'], setAside: [[], [['Tuesday']]] });
  });
});

describe('a journal that has lost a roster from its snapshot', () => {
  async function damaged() {
    const { network, browser, dock } = await twoPages();
    for (const name of ['One', 'Two']) create(browser, name);
    await network.flush();
    dock.close();
    restart(network, [snapshotOf(network.host.ledger()).replace('"Two"', '"Too"')]);
    const fresh = network.openPage();
    await network.sync(fresh);
    create(fresh, 'Since');
    await network.flush();
    return { network, browser, fresh };
  }

  it('gets it back from a page, with what was done since, and tells each page of the damage', async () => {
    const { network, browser, fresh } = await damaged();
    expect(rostersIn(fresh.state())).toEqual(['One', 'Since']);
    await network.sync(browser);
    expect([rostersIn(fresh.state()), fresh.notices, browser.notices]).toEqual([
      ['One', 'Two', 'Since'],
      ['damaged'],
      ['damaged'],
    ]);
    expect([browser.setAside, fresh.setAside]).toEqual([[], []]);
  });

  it('does not cost the page its whole copy, even once that can no longer be taken', async () => {
    const { network, browser } = await damaged();
    restart(network);
    await network.sync(browser);
    expect([rostersIn(browser.state()), browser.setAside.map(({ state }) => rostersIn(state))]).toEqual([
      ['One', 'Since'],
      [['One', 'Two']],
    ]);
  });
});

it('with an older journal put back and a dock’s edit on top, the browser’s newer work is set aside', async () => {
  const { network, browser, dock } = await twoPages();
  create(browser, 'Old');
  await network.flush();
  const older = [...network.lines];
  dock.disconnect();
  create(browser, 'Newer');
  await network.flush();
  restart(network, older);
  for (const name of ['Dock 1', 'Dock 2']) create(dock, name);
  await network.sync(dock);
  restart(network);
  await network.sync(browser);
  expect(rostersIn(browser.state())).toEqual(['Old', 'Dock 1', 'Dock 2']);
  expect(browser.setAside.map(({ state }) => rostersIn(state))).toEqual([['Old', 'Newer']]);
});

it('what a browser does with another data folder at the same address never changes this one', async () => {
  const { network, browser } = await twoPages();
  create(browser, 'Real');
  await network.flush();
  const real = network.lines;
  restart(network, []);
  await network.sync(browser);
  browser.send({ type: 'delete-roster', rosterId: browser.state().library.rosters[0].id });
  await network.flush();
  expect(rostersIn(network.host.ledger().state)).toEqual([]);
  restart(network, real);
  await network.sync(browser);
  expect([rostersIn(network.host.ledger().state), rostersIn(browser.state())]).toEqual([['Real'], ['Real']]);
});

it('a copy that is only old has nothing that the host lacks, even once the host has forgotten its first senders', () => {
  const after = (ledger, ids) =>
    ids.reduce((last, id) => withEntry(last, { revision: last.revision + 1, id, at: 0, patches: [] }), ledger);
  const senders = (prefix, count) => Array.from({ length: count }, (_, number) => `${prefix}${number}:1`);
  const copy = after(BLANK_LEDGER, senders('a', 400));
  const host = after(copy, senders('b', 300));
  expect([hasMoreThan(copy, host), hasMoreThan(after(copy, ['own:1']), host)]).toEqual([false, true]);
});
