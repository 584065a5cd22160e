import fc from 'fast-check';
import { expect, it } from 'vitest';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import { currentRosterAtom, librarySlice } from '../../src/core/roster/library.ts';
import { ACTION_NAMES, REMOTE_ACTIONS } from '../../src/core/session/actions.ts';
import { readJournal } from '../../src/core/sync/journal.ts';
import { gapBefore } from '../../src/core/sync/ledger.ts';
import { CREW } from '../support/evening.ts';
import { createNetwork } from '../support/network.ts';

const id = fc.constantFrom(...CREW.map((member) => member.id));
const place = fc.nat(2);
const COMMAND = fc.oneof(
  id.map((chosen) => ({ type: 'deselect', ids: [chosen] })),
  id.map((chosen) => ({ type: 'reselect', ids: [chosen] })),
  id.map((characterId) => ({ type: 'pin', characterId })),
  id.map((chosen) => ({ type: 'unpin', ids: [chosen] })),
  fc
    .tuple(id, fc.integer({ min: 1, max: 9 }))
    .map(([chosen, weight]) => ({ type: 'edit-characters', edits: { [chosen]: { weight } } })),
  fc.constantFrom('off', 'included', 'excluded').map((state) => ({ type: 'set-chip', chip: 'Red', state })),
  fc.boolean().map((suspense) => ({ type: 'set-options', options: { suspense } })),
  fc.constant({ type: 'start-challenge', rosterId: 'featured', rule: 'eliminate', seed: '' }),
  fc.constant({ type: 'choose-roster', rosterId: 'featured' }),
);

const PAGE_CALLS = [...ACTION_NAMES, ...['Ann', 'Bo'].map((player) => ({ action: 'reroll-player', player }))];

const take = (queue, index) => queue.splice(index % Math.max(1, queue.length), 1)[0];

/** Each is its weight, its argument, and what it does. */
const MOVES = {
  send: [5, fc.tuple(place, COMMAND), (network, [at, command]) => network.pages[at].send(command)],
  // Applied twice, it would make two rosters.
  create: [
    3,
    place,
    (network, at) => network.pages[at].send({ type: 'create-roster', name: 'Box', members: ['nami', 'zoro', 'robin'] }),
  ],
  perform: [
    5,
    fc.tuple(place, fc.constantFrom(...PAGE_CALLS, 'randomize', 'draw-lobby', 'draw-lobby')),
    (network, [at, action]) => network.pages[at].perform(action),
  ],
  remote: [
    1,
    fc.constantFrom(...REMOTE_ACTIONS),
    (network, action) => void network.host?.perform({ action, player: '1', name: 'Ann' }, { via: 'remote' }),
  ],
  deliver: [14, fc.constant(0), (network) => network.inFlight.shift()?.()],
  overtake: [2, fc.nat(), (network, index) => take(network.inFlight, index)?.()],
  drop: [3, fc.nat(), (network, index) => take(network.inFlight, index)],
  repeat: [3, fc.nat(), (network, index) => network.inFlight[index % Math.max(1, network.inFlight.length)]?.()],
  write: [8, fc.constant(0), (network) => network.writes.shift()?.()],
  greet: [5, place, (network, at) => network.pages[at].greet()],
  sync: [1, fc.constant(0), (network) => network.sync()],
  wait: [3, fc.constantFrom(40, 1500, RUN_MS), (network, durationMs) => network.clock.pass(durationMs)],
  disconnect: [1, place, (network, at) => network.pages[at].disconnect()],
  reload: [1, place, (network, at) => network.pages[at].reload()],
  restart: [1, fc.constant(0), (network) => [network.killHost(), network.startHost()]],
};
const story = fc.array(
  fc.oneof(
    ...Object.entries(MOVES).map(([name, [weight, argument]]) => ({
      weight,
      arbitrary: fc.tuple(fc.constant(name), argument),
    })),
  ),
  { minLength: 40, maxLength: 120, size: 'max' },
);

it('three replicas converge through lost and repeated messages and restarts, with each command applied exactly once', async () => {
  const seen = { acknowledged: 0, refused: 0, rosters: 0, matches: 0 };
  await fc.assert(
    fc.asyncProperty(fc.nat(), story, async (seed, moves) => {
      const network = createNetwork(seed);
      const stored = [];
      const acknowledged = new Set();
      const issued = new Set();
      network.onSave = (entries, saving) => void saving.then(() => stored.push(...entries));
      network.onAcknowledged = (commandId) => {
        expect(
          gapBefore(readJournal(network.lines).ledger, commandId),
          'acknowledged before it was on disk',
        ).toBeLessThan(0);
        acknowledged.add(commandId);
      };
      for (let count = 0; count < 3; count++) network.openPage();
      network.pages[0].send({ type: 'change-players', add: ['Ann', 'Bo'], remove: [] });
      for (const { command } of network.pages[0].pending()) issued.add(command.id);
      await network.sync();

      for (const [name, argument] of moves) {
        await MOVES[name][2](network, argument);
        await new Promise(setImmediate);
        for (const page of network.pages) for (const { command } of page.pending()) issued.add(command.id);
      }
      await network.sync();
      network.clock.pass(60_000);
      await network.sync();

      const { state } = network.host.ledger();
      for (const page of network.pages) expect([page.state(), page.pending()]).toEqual([state, []]);
      expect(readJournal(network.lines).ledger).toEqual(network.host.ledger());
      expect(acknowledged).toEqual(issued);
      for (const commandId of acknowledged) expect(stored.filter((entry) => entry.id === commandId)).toHaveLength(1);
      expect(stored.map(({ revision }) => revision)).toEqual(stored.map((_, index) => index + 1));

      seen.acknowledged += acknowledged.size;
      seen.refused += stored.filter(({ refusal }) => refusal).length;
      seen.rosters += librarySlice.of(state).rosters.length;
      seen.matches += state.log.lastPage;
      expect(network.pages.map((page) => page.get(currentRosterAtom).id)).toEqual(
        Array(3).fill(network.host.store.get(currentRosterAtom).id),
      );
    }),
    { seed: 10, numRuns: 150 },
  );
  expect([seen.acknowledged > 1500, seen.refused > 30, seen.rosters > 300, seen.matches > 50]).toEqual([
    true,
    true,
    true,
    true,
  ]);
}, 90_000);
