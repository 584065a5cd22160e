import { describe, expect, it } from 'vitest';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import { standingAtom } from '../../src/core/formats/challenge/challenge.ts';
import { cardIdsAtom } from '../../src/core/formats/open.ts';
import { isRunningAtom, showAtom } from '../../src/core/play/run.ts';
import { offsetClock } from '../../src/core/ports.ts';
import { catalogAtom, currentRosterAtom, librarySlice } from '../../src/core/roster/library.ts';
import { hostStatusAtom } from '../../src/core/sync/replica.ts';
import { createNetwork } from '../support/network.ts';
import { drawsOn, twoPages } from '../support/twoPages.ts';

const ART = 'art-11111111-2222-3333-4444-555555555555';

describe('work done apart', () => {
  it('the dock’s evening and a draw that the browser made with the program stopped are both kept', async () => {
    const { network, browser, dock, draw } = await twoPages();
    browser.close();
    const evening = [await draw(dock), await draw(dock), await draw(dock)];
    network.killHost();
    const reopened = network.openPage(browser.storage);
    const seen = await draw(reopened);
    network.startHost();
    await network.sync();
    for (const side of [network.host, reopened, dock]) expect(drawsOn(side)).toEqual([...evening, seen].reverse());
    expect(reopened.refused).toEqual([]);
  });

  it('edits of one character and an import in two tabs are all kept', async () => {
    const { network, browser, dock } = await twoPages();
    dock.send({ type: 'edit-characters', edits: { nami: { image: ART } } });
    dock.send({
      type: 'add-character',
      details: { name: 'Fresh', color: 'Red', class: 'Runner', rarity: '4', weight: 1 },
      rosterId: 'featured',
      copyName: 'B',
    });
    browser.send({ type: 'edit-characters', edits: { nami: { weight: 2 } } });
    browser.send({
      type: 'import-roster',
      name: 'A',
      members: [{ name: 'fresh', color: 'Red', class: 'Runner', rarity: '4', weight: 1 }],
      edits: {},
    });
    await network.flush();
    for (const { get } of [browser, dock]) {
      expect(get(catalogAtom).get('nami')).toMatchObject({ image: ART, weight: 2 });
      const { rosters, own } = get(librarySlice.atom);
      expect([rosters.map(({ name }) => name), own.length, rosters[1].members]).toEqual([['B', 'A'], 1, [own[0].id]]);
    }
  });

  it('a win marked during an outage reaches the record afterwards, through a reload too', async () => {
    const { network, browser, draw } = await twoPages();
    browser.send({ type: 'start-challenge', rosterId: 'featured', rule: 'return', seed: '' });
    await draw(browser);
    network.killHost();
    browser.perform('won');
    browser.reload();
    network.startHost();
    await network.sync();
    expect(JSON.parse(network.published.findLast(({ progress }) => progress).progress)).toMatchObject({
      won: 1,
      streak: 1,
    });
  });

  it('draws, a selection and an undo made offline mean the same when they arrive, and none is played again', async () => {
    const { network, browser, draw } = await twoPages();
    network.killHost();
    await draw(browser);
    browser.perform('randomize');
    browser.send({ type: 'deselect', ids: ['nami'] });
    network.clock.pass(RUN_MS);
    browser.perform('undo');
    const before = browser.state();
    network.startHost();
    await network.sync();
    expect([network.host.ledger().state, browser.refused]).toEqual([before, []]);
    expect(network.published.filter(({ show }) => show)).toHaveLength(1);
  });

  it('matches played offline count when they arrive during a later run, and leave it on stream', async () => {
    const { network, browser, dock, draw } = await twoPages();
    browser.send({ type: 'start-challenge', rosterId: 'featured', rule: 'return', seed: '' });
    await network.flush();
    browser.disconnect();
    await draw(browser);
    browser.perform('reroll');
    network.clock.pass(RUN_MS);
    const first = browser.get(cardIdsAtom);
    browser.perform('won');
    const second = await draw(browser);
    browser.perform('won');
    dock.perform('randomize');
    await network.flush();
    const live = dock.get(showAtom);
    await network.sync(browser);
    expect([browser.refused, drawsOn(dock), browser.get(showAtom)]).toEqual([[], [second, first], live]);
    expect(dock.get(standingAtom).won).toEqual([...first, ...second]);
  });

  it('a command that is refused on arrival is dropped, and named', async () => {
    const { network, browser, dock } = await twoPages();
    browser.perform('randomize');
    dock.perform('multi-randomize');
    await network.flush();
    expect([browser.refused, dock.refused]).toEqual([[], [['draw', 'draw-running']]]);
    expect([dock.get(showAtom), dock.pending()]).toEqual([browser.get(showAtom), []]);
  });

  it('a rename goes to the roster that it names, whichever has been chosen since', async () => {
    const { network, browser, dock } = await twoPages();
    browser.send({ type: 'create-roster', name: 'First', members: [] });
    const rosterId = browser.get(currentRosterAtom).id;
    dock.send({ type: 'create-roster', name: 'Second', members: [] });
    browser.send({ type: 'rename-roster', rosterId, name: 'Renamed' });
    await network.flush();
    expect(dock.get(librarySlice.atom).rosters.map(({ name }) => name)).toEqual(['Renamed', 'Second']);
  });
});

describe('a page', () => {
  it('keeps the very show that it planned when the host confirms it', async () => {
    const { network, browser } = await twoPages();
    browser.perform('randomize');
    const planned = browser.get(showAtom);
    network.clock.pass(3);
    await network.flush();
    expect([browser.pending(), browser.get(showAtom) === planned]).toEqual([[], true]);
  });

  it.each([-600_000, 600_000])(
    'whose clock is off by %i ms starts and ends a run on the host’s time',
    async (offsetMs) => {
      const network = createNetwork();
      const page = network.openPage(
        undefined,
        offsetClock(network.clock, () => offsetMs),
      );
      await network.sync();
      page.perform('randomize');
      await network.flush();
      expect(network.host.store.get(showAtom).startedAt).toBe(network.clock.now());
      network.clock.pass(RUN_MS - 1);
      expect(page.get(isRunningAtom)).toBe(true);
      network.clock.pass(1);
      expect(page.get(isRunningAtom)).toBe(false);
    },
  );

  it.each(['confirmed', 'pending'])(
    'reloaded with its clock set back an hour and no host ends a %s run',
    async (kind) => {
      const { network, browser } = await twoPages();
      network.clock.pass(7_200_000);
      browser.perform('randomize');
      if (kind === 'confirmed') await network.flush();
      network.killHost();
      const reloaded = browser.reload(offsetClock(network.clock, () => -3_600_000));
      expect(reloaded.get(isRunningAtom)).toBe(true);
      network.clock.pass(RUN_MS);
      expect([reloaded.get(isRunningAtom), drawsOn(reloaded).length]).toEqual([false, 1]);
    },
  );

  it('that has started over is heard at once by its new host', async () => {
    const { network, browser } = await twoPages();
    browser.send({ type: 'set-search', search: 'a' });
    await network.flush();
    network.killHost();
    network.lines = [];
    network.startHost();
    browser.startOver();
    await network.sync(browser);
    browser.perform('randomize');
    await network.flush();
    expect(network.host.store.get(isRunningAtom)).toBe(true);
  });

  it('is the one that plays sound once it was used last', async () => {
    const { network, browser, dock } = await twoPages();
    const leads = () => [browser, dock].map((page) => page.get(hostStatusAtom).isLead);
    expect(leads()).toEqual([true, false]);
    dock.perform('randomize');
    await network.flush();
    expect(leads()).toEqual([false, true]);
  });
});

describe('a disk that is full', () => {
  it('acknowledges nothing and says so, keeps the stream going, and stores it all once there is room', async () => {
    const { network, browser, dock, draw } = await twoPages();
    network.isDiskFull = true;
    const seen = await draw(browser);
    expect([browser.get(hostStatusAtom).trouble, browser.acknowledged]).toEqual([{ code: 'cannot-save' }, []]);
    expect([drawsOn(browser), drawsOn(dock)]).toEqual([[seen], [seen]]);
    network.isDiskFull = false;
    network.clock.pass(2000);
    await network.flush();
    expect([browser.get(hostStatusAtom).trouble, browser.pending()]).toEqual([null, []]);
    network.killHost();
    network.startHost();
    expect(drawsOn(network.host)).toEqual([seen]);
  });
});
