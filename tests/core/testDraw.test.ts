import { expect, it } from 'vitest';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import { guideSlice } from '../../src/core/play/guide.ts';
import { showAtom } from '../../src/core/play/run.ts';
import { openEvening } from '../support/evening.ts';

const SITUATIONS = {
  'on an empty stage': () => {},
  'over a pin and a result': (evening) => [evening.pin('luffy'), evening.draw(2)],
  'with an empty pool': (evening) => evening.perform('deselect-all'),
  'in a challenge’s match': (evening) => [evening.startChallenge(), evening.draw()],
  'over a lobby': (evening) => [
    evening.send('change-players', { add: ['A', 'B'], remove: [] }),
    evening.run('draw-lobby'),
  ],
};

it.each(Object.entries(SITUATIONS))('a test draw %s shows an EX, and leaves all as it was', (_name, prepare) => {
  const first = openEvening();
  prepare(first);
  const kept = ({ host }) => ({ ...host.ledger().state, show: null, guide: null, game: null });
  const [before, shown] = [kept(first), first.shown()];
  expect(first.perform('test-draw')).toBeNull();
  first.clock.pass(RUN_MS + 1000);
  expect([first.results(), first.get(showAtom).note, first.get(guideSlice.atom).isTested]).toEqual([
    ['Luffy'],
    'test',
    false,
  ]);
  const evening = first.restart();
  evening.clock.pass(2000);
  expect([kept(evening), evening.shown(), evening.get(guideSlice.atom).isTested]).toEqual([before, shown, true]);
});
