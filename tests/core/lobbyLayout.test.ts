import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lobbyLayoutOf } from '../../src/scene/lobbyLayout.ts';

const lobbyOf = (sizes, cardsEach, handicap) => ({
  cardsEach,
  seats: sizes.flatMap((size, team) => Array.from({ length: size }, () => ({ name: 'x', team, handicap }))),
});

it('in any room, every seat with its name and handicap is on its team’s panel and on the stage, and clear of the others and of the score', () => {
  const size = fc.integer({ min: 1, max: 4 });
  const side = fc.integer({ min: 200, max: 2000 });
  fc.assert(
    fc.property(
      size,
      size,
      fc.constantFrom(1, 2),
      fc.boolean(),
      side,
      side,
      (a, b, cardsEach, isHandicapped, ...room) => {
        const layout = lobbyLayoutOf(lobbyOf([a, b], cardsEach, isHandicapped ? { text: 'x' } : undefined), ...room);
        const { name, handicap, score } = layout.measures;
        const [across, up] = [layout.seatWidth / 2, layout.height / 2];
        const boxes = [
          [-2.25, 2.25, layout.scoreY - score / 2, layout.scoreY + score / 2],
          ...layout.seats.map(({ x, y }) => [
            x - across,
            x + across,
            y - up - (isHandicapped ? handicap : 0),
            y + up + name,
          ]),
        ];
        const overlap = (one, other) =>
          one[0] < other[1] && other[0] < one[1] && one[2] < other[3] && other[2] < one[3];
        boxes.slice(1).forEach(([left, right, foot, top], seat) => {
          const { x, y, width, height } = layout.panels[Number(seat >= a)];
          expect(Math.max(x - left, right - x)).toBeLessThan(width / 2);
          expect(Math.max(y - foot, top - y)).toBeLessThan(height / 2);
        });
        for (const box of boxes) {
          expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
          expect(
            box.filter((edge, which) => Math.abs(edge) > (which < 2 ? layout.stageWidth : layout.stageHeight) / 2),
          ).toEqual([]);
        }
      },
    ),
    { seed: 16, numRuns: 200 },
  );
});

it.each([
  [1280, 720, 'wide', 90],
  [800, 600, 'wide', 58],
  [1080, 1920, 'tall', 205],
])('a whole lobby at %i×%i has %s cards, at least %i pixels to their short side', (width, height, compact, pixels) => {
  const layout = lobbyLayoutOf(lobbyOf([4, 4], 2), width, height);
  expect(layout.compact).toBe(compact);
  expect(Math.min(width / layout.stageWidth, height / layout.stageHeight)).toBeGreaterThanOrEqual(pixels);
});
