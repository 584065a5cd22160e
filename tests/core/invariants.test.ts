import fc from 'fast-check';
import { expect, it } from 'vitest';
import { autoDeselectSlice } from '../../src/core/pool/choices.ts';
import { deselectAllAtom, reselectAllAtom, toggleDeselectedAtom } from '../../src/core/pool/selectionCommands.ts';
import { publishedAtom } from '../../src/core/record/published.ts';
import { decodeRecord, encodeRecord } from '../../src/core/record/record.ts';
import { COLORS } from '../../src/core/roster/character.ts';
import { planReels } from '../../src/core/show/planReels.ts';
import { RUN_MS } from '../../src/core/show/timeline.ts';
import { challengeSlice } from '../../src/core/stream/challenge.ts';
import { startChallengeAtom } from '../../src/core/stream/challengeCommands.ts';
import { historySlice } from '../../src/core/stream/history.ts';
import { startVoteAtom } from '../../src/core/stream/voteCommands.ts';
import { rerollAtom } from '../../src/core/table/drawCommands.ts';
import { runAtom, tableAtom } from '../../src/core/table/stage.ts';
import { undoSlice } from '../../src/core/undo/change.ts';
import { CREW, openTable, seededRandom } from '../support/table.ts';

const id = fc.constantFrom(...CREW.map((member) => member.id));
const MOVES = {
  perform: [
    fc.constantFrom(
      'randomize',
      'multi-randomize',
      'multi-randomize',
      'reveal',
      'won',
      'lost',
      'undo',
      'redo',
      'clear',
    ),
    (table, action) => table.perform(action),
  ],
  wait: [fc.constantFrom(30, 900, RUN_MS, RUN_MS, 40_000), (table, durationMs) => table.clock.pass(durationMs)],
  pin: [id, (table, chosen) => table.pin(chosen)],
  toggle: [id, (table, chosen) => table.send(toggleDeselectedAtom, chosen)],
  reroll: [fc.nat(1), (table, slot) => table.send(rerollAtom, slot)],
  filter: [fc.subarray([...COLORS]), (table, colors) => table.filter({ colors })],
  other: [
    fc.nat(5),
    (table, which) =>
      [
        () => table.send(reselectAllAtom),
        () => table.send(deselectAllAtom),
        () => table.send(autoDeselectSlice.atom, (isOn) => !isOn),
        () => table.send(startChallengeAtom, 'eliminate', ''),
        () => table.send(startVoteAtom),
        () => table.options({ suspense: true }),
      ][which](),
  ],
};
const move = fc.oneof(
  ...Object.entries(MOVES).map(([name, [argument]]) => ({
    weight: ['perform', 'wait'].includes(name) ? 4 : 1,
    arbitrary: fc.tuple(fc.constant(name), argument),
  })),
);
const story = fc.array(move, { maxLength: 50, size: 'max' });
const SEEDED = { seed: 2026, numRuns: 300 };

it('holds its invariants through any sequence of actions', () => {
  let runsSeen = 0;
  fc.assert(
    fc.property(fc.nat(), story, (seed, moves) => {
      const table = openTable({ seed });
      for (const [name, argument] of moves) {
        const [pool, pins, runBefore] = [table.pool(), table.pins(), table.get(runAtom)];
        MOVES[name][1](table, argument);
        const run = table.get(runAtom);
        const started = run && run !== runBefore ? run.winners : [];
        runsSeen += Number(started.length > 0);
        expect(started.filter((winner) => !pool.includes(winner) || pins.includes(winner))).toEqual([]);
        expect(runBefore && name !== 'wait' ? run : runBefore).toBe(runBefore);
        expect(table.pins().length).toBeLessThanOrEqual(2);
        expect(table.shown().slice(0, table.pins().length)).toEqual(table.pins());
        expect(table.clock.timers.size).toBeLessThanOrEqual(1);
      }
      for (const { results = [] } of table.published)
        expect(new Set(results.map(({ name }) => name)).size).toBe(results.length);

      const record = table.get(publishedAtom);
      expect(decodeRecord(encodeRecord(record, 777), 777)).toEqual({ record, rejected: [] });
      expect(table.reload().get(publishedAtom)).toEqual(record);
    }),
    SEEDED,
  );
  expect(runsSeen).toBeGreaterThan(200);
});

it('can undo any sequence back to the start, and redo it to the same end', () => {
  fc.assert(
    fc.property(fc.nat(), story, (seed, moves) => {
      const table = openTable({ seed });
      const state = () => [
        table.get(tableAtom),
        table.shown(),
        [...table.deselected()].sort(),
        table.get(historySlice.atom),
        table.get(challengeSlice.atom),
      ];
      const start = state();
      for (const [name, argument] of moves) MOVES[name][1](table, argument);
      table.perform('reveal');
      table.clock.pass(60_000);
      const end = state();
      const steps = table.get(undoSlice.atom).past;
      for (const _ of steps) table.perform('undo');
      expect(state()).toEqual(start);
      for (const _ of steps) table.perform('redo');
      expect(state()).toEqual(end);
    }),
    SEEDED,
  );
});

it('never shows a face in two slots, nor twice running where the pool allows', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 2 }), fc.nat(4), (seed, slots, spare) => {
      const pool = Array.from({ length: slots + spare }, (_, index) => index);
      const reels = planReels(pool, pool.slice(0, slots), seededRandom(seed)).map((reel, slot) => [...reel, slot]);
      for (let step = 0; step < 24; step++) {
        expect(reels[0][step]).not.toBe(reels[1]?.[step]);
        for (const reel of reels) expect(reel[step] === reel[step + 1]).toBe(pool.length === 1);
      }
    }),
    SEEDED,
  );
});
