import fc from 'fast-check';
import { expect, it } from 'vitest';
import { endOf, isFaceDown } from '../../src/core/draw/show.ts';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import { showAtom } from '../../src/core/play/run.ts';
import { soundsOfShow } from '../../src/io/sound/score.ts';
import { openEvening } from '../support/evening.ts';
import { pictureOf, playing } from '../support/frames.ts';
import { openLobby } from '../support/lobby.ts';

const outcomeOf = (evening) => [evening.shown(), evening.results(), evening.history(), evening.deselected()];

it('lands any draw at once, on the overlay too, with the result that it would have had', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom('randomize', 'multi-randomize', 'draw-lobby'),
      fc.nat(RUN_MS - 1),
      (seed, action, afterMs) => {
        const [skipped, played] = [openLobby(undefined, { seed }), openLobby(undefined, { seed })];
        const cards = played.run(action);
        skipped.perform(action);
        skipped.clock.pass(afterMs);
        expect(skipped.perform('skip')).toBeNull();
        expect([skipped.isRunning(), ...outcomeOf(skipped)]).toEqual([false, ...outcomeOf(played)]);
        expect(outcomeOf(skipped.restart())).toEqual(outcomeOf(played));
        const { show } = pictureOf(skipped);
        expect(endOf(show)).toBe(skipped.clock.now());
        expect(
          playing(show)(afterMs + 300)
            .poses.map(({ face }) => face.id)
            .sort(),
        ).toEqual([...cards].sort());
        expect(soundsOfShow(show).filter(({ cue, atMs }) => atMs > endOf(show) && (!cue || cue === 'tick'))).toEqual(
          [],
        );
      },
    ),
    { seed: 20, numRuns: 40 },
  );
});

it('is refused when no draw is playing, and Undo takes the draw back whole', () => {
  const evening = openEvening();
  expect(evening.perform('skip')).toEqual({ code: 'nothing-to-skip' });
  evening.perform('randomize');
  evening.perform('skip');
  expect(evening.perform('skip')).toEqual({ code: 'nothing-to-skip' });
  evening.perform('undo');
  expect(outcomeOf(evening)).toEqual([[], [], [], []]);
});

it('lands cards face down under Suspense, and their reveal then plays in full or is skipped in turn', () => {
  const evening = openEvening();
  evening.options({ suspense: true });
  evening.perform('multi-randomize');
  evening.clock.pass(1000);
  evening.perform('skip');
  expect([isFaceDown(evening.get(showAtom)), evening.results(), evening.isRunning()]).toEqual([true, [], true]);
  expect(playing(pictureOf(evening).show)(1001).poses).toMatchObject([{ face: null }, { face: null }]);
  evening.clock.pass(200);
  evening.perform('reveal');
  expect(endOf(pictureOf(evening).show) - evening.clock.now()).toBe(1400);
  evening.clock.pass(100);
  evening.perform('skip');
  expect([evening.isRunning(), evening.results().length, endOf(pictureOf(evening).show)]).toEqual([
    false,
    2,
    evening.clock.now(),
  ]);
});

it('is refused for cards that already lie face down', () => {
  const evening = openEvening();
  evening.options({ suspense: true });
  evening.draw();
  expect(evening.perform('skip')).toEqual({ code: 'nothing-to-skip' });
});

it('opens a vote at once, for its whole time', () => {
  const evening = openEvening();
  evening.send('set-chat', { settings: { isOn: true, channel: 'streamer', voteSeconds: 20 } });
  evening.perform('start-vote');
  evening.clock.pass(500);
  evening.perform('skip');
  expect(pictureOf(evening).vote.endsAt).toBe(evening.clock.now() + 20_000);
});
