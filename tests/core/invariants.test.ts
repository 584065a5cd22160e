import fc from 'fast-check';
import { expect, it } from 'vitest';
import { planReels } from '../../src/core/draw/planReels.ts';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import { finishedAtom, standingAtom } from '../../src/core/formats/challenge/challenge.ts';
import { FORMAT_NAMES } from '../../src/core/play/mode.ts';
import { runAtom, showAtom, winnersOf } from '../../src/core/play/run.ts';
import { COLORS } from '../../src/core/roster/character.ts';
import { catalogAtom } from '../../src/core/roster/library.ts';
import { ACTIONS, REMOTE_ACTIONS } from '../../src/core/session/actions.ts';
import { SLICES } from '../../src/core/session/slices.ts';
import { undoSlice } from '../../src/core/session/undoStack.ts';
import { CREW, openEvening, seededRandom } from '../support/evening.ts';

const id = fc.constantFrom(...CREW.map((member) => member.id));
const OTHERS = [
  (evening) => evening.perform('deselect-all'),
  (evening) => evening.options({ autoDeselect: false }),
  (evening) => evening.startChallenge('eliminate'),
  (evening) => evening.options({ suspense: true }),
  (evening) => evening.send('edit-characters', { edits: { nami: { weight: 2 } } }),
];
const MOVES = {
  perform: [
    fc.constantFrom(
      ...REMOTE_ACTIONS.filter(
        (action) => ACTIONS[action].topic === 'draw' && !FORMAT_NAMES.includes(action) && !action.endsWith('recap'),
      ),
      'multi-randomize',
      'randomize',
      'won',
      'won',
    ),
    (evening, action) => evening.perform(action),
  ],
  wait: [fc.constantFrom(30, 900, RUN_MS, RUN_MS, 40_000), (evening, durationMs) => evening.clock.pass(durationMs)],
  pin: [id, (evening, chosen) => (evening.pins().includes(chosen) ? evening.unpin(chosen) : evening.pin(chosen))],
  toggle: [id, (evening, chosen) => evening.toggle(chosen)],
  filter: [fc.subarray([...COLORS]), (evening, chips) => evening.filter({ chips })],
  other: [fc.nat(OTHERS.length - 1), (evening, which) => OTHERS[which](evening)],
};
const move = fc.oneof(
  ...Object.entries(MOVES).map(([name, [argument]]) => ({
    weight: { perform: 7, wait: 4, other: 2 }[name] ?? 1,
    arbitrary: fc.tuple(fc.constant(name), argument),
  })),
);
const story = fc.array(move, { maxLength: 50, size: 'max' });
const SEEDED = { seed: 2026, numRuns: 300 };

function begin(seed) {
  const evening = openEvening({ seed });
  evening.send('set-chat', { settings: { isOn: true, channel: 'streamer' } });
  return evening;
}
const recordOf = ({ published }) => ({ ...Object.assign({}, ...published), at: 0 });

it('holds its invariants through any sequence of actions', () => {
  const seen = { runs: 0, movesDuringRuns: 0, wins: 0 };
  fc.assert(
    fc.property(fc.nat(), story, (seed, moves) => {
      const evening = begin(seed);
      for (const [name, argument] of moves) {
        const [pool, pins, runBefore, showBefore] = [
          evening.pool(),
          evening.pins(),
          evening.get(runAtom),
          evening.get(showAtom),
        ];
        MOVES[name][1](evening, argument);
        const run = evening.get(runAtom);
        if (argument === 'skip' && runBefore) {
          const winners = winnersOf(runBefore);
          expect(run ? run : evening.shown().filter((shown) => winners.includes(shown))).toEqual(
            run ? runBefore : winners,
          );
        } else if (runBefore && name !== 'wait') {
          seen.movesDuringRuns++;
          expect([run, evening.get(showAtom).id, evening.pins()]).toEqual([runBefore, showBefore.id, pins]);
        } else if (run && !runBefore) {
          seen.runs++;
          expect(winnersOf(run).filter((winner) => !pool.includes(winner) || pins.includes(winner))).toEqual([]);
        }
        const pinNames = evening.pins().map((pin) => evening.get(catalogAtom).get(pin).name);
        expect(pinNames.length).toBeLessThanOrEqual(2);
        expect(evening.results().slice(0, pinNames.length)).toEqual(pinNames);
        expect(evening.clock.timers.size).toBeLessThanOrEqual(1);
      }
      for (const { results = [] } of evening.published)
        expect(new Set(results.map(({ name }) => name)).size).toBe(results.length);
      const wonInHistory = evening.history().flatMap((match) => (match.at(-1) === 'won' ? match : []));
      seen.wins += evening.get(standingAtom).won.length;
      expect(wonInHistory).toEqual(expect.arrayContaining(evening.get(standingAtom).won));
      expect(evening.pool().filter((member) => evening.get(finishedAtom).has(member))).toEqual([]);
      expect(recordOf(evening.restart())).toEqual(recordOf(evening));
    }),
    SEEDED,
  );
  expect([seen.runs > 200, seen.movesDuringRuns > 200, seen.wins > 5]).toEqual([true, true, true]);
});

it('can undo any sequence back to the start, and redo it to the same end', () => {
  fc.assert(
    fc.property(fc.nat(), story, (seed, moves) => {
      const evening = begin(seed);
      const state = () => [evening.shown(), ...SLICES.filter(({ undo }) => undo).map(({ atom }) => evening.get(atom))];
      const start = state();
      for (const [name, argument] of moves) MOVES[name][1](evening, argument);
      evening.perform('reveal');
      evening.clock.pass(60_000);
      const end = state();
      const steps = Array.from({ length: evening.get(undoSlice.atom).next });
      for (const _ of steps) expect(evening.perform('undo')).toBeNull();
      expect(state()).toEqual(start);
      for (const _ of steps) expect(evening.perform('redo')).toBeNull();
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
