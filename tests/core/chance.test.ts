import { describe, expect, it } from 'vitest';
import { below, byLottery } from '../../src/core/draw/chance.ts';
import { drawLineUp } from '../../src/core/draw/lineUp/drawLineUp.ts';
import { PLAIN_RULES } from '../../src/core/draw/rules.ts';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { openEvening, seededRandom, unit } from '../support/evening.ts';

const DRAWS = 100_000;
const chiSquare = (counts, expected) =>
  counts.reduce((sum, count, index) => sum + (count - expected[index]) ** 2 / expected[index], 0);

function tally(pool, slots) {
  const random = seededRandom(7);
  const seat = { team: 0, places: Array.from({ length: slots }, () => ({ options: pool, isKept: false })) };
  const counts = Array.from({ length: slots }, () => new Map(pool.map(({ id }) => [id, 0])));
  for (let draw = 0; draw < DRAWS; draw++)
    drawLineUp([seat], PLAIN_RULES, random)[0].forEach((id, slot) => counts[slot].set(id, counts[slot].get(id) + 1));
  return counts.map((slot) => [...slot.values()]);
}

describe('chance', () => {
  it('is uniform in each slot over 100,000 draws', () => {
    const pool = bundledUnits.filter(({ isFeatured }) => isFeatured);
    // The 99.9th percentile for 66 degrees of freedom.
    for (const counts of tally(pool, 2))
      expect(
        chiSquare(
          counts,
          pool.map(() => DRAWS / pool.length),
        ),
      ).toBeLessThan(107.3);
  });

  it('follows the weights', () => {
    const pool = [0.5, 1, 8.5].map((weight) => unit(`W${weight}`, 'Red', 'Runner', { weight }));
    expect(chiSquare(tally(pool, 1)[0], [5000, 10_000, 85_000])).toBeLessThan(13.8);
  });

  it('puts everyone in order once, each next one by weight among those left', () => {
    const pool = [1, 1, 2, 6].map((weight, place) => unit(`W${place}`, 'Red', 'Runner', { weight }));
    const random = seededRandom(7);
    const counts = new Map();
    for (let draw = 0; draw < DRAWS; draw++) {
      const order = [...byLottery(pool, random)].map((own) => pool.indexOf(own)).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    const expected = [...counts.keys()].map((order) => {
      const weights = order.split('').map((place) => pool[place].weight);
      return weights.reduce((n, weight, turn) => (n * weight) / weights.slice(turn).reduce((a, b) => a + b), DRAWS);
    });
    expect([...counts.keys()].map((order) => order.split('').sort().join(''))).toEqual(Array(24).fill('0123'));
    // The 99.9th percentile for 23 degrees of freedom.
    expect(chiSquare([...counts.values()], expected)).toBeLessThan(49.7);
  });

  it('draws again where a remainder would favour low numbers', () => {
    const values = [2 ** 32 - 1, 2 ** 32 - 2];
    expect(below(3, { uint32: () => values.shift() })).toBe(2);
  });
});

describe('one version of each person', () => {
  const version = (name, ...people) => unit(name, 'Red', 'Runner', { people });

  it('keeps two versions apart, and counts a duo as both', () => {
    const units = [version('Ace', 'Ace'), version('Duo', 'Ace', 'Yamato'), version('Yamato', 'Yamato')];
    for (let seed = 0; seed < 30; seed++) {
      const evening = openEvening({ units, seed });
      evening.rules({ differentPeople: true });
      expect(evening.draw(2).sort()).toEqual(['ace', 'yamato']);
    }
  });

  it('says so when only versions of one person are left', () => {
    const evening = openEvening({ units: [version('Gear Four', 'Luffy'), version('Gear Five', 'Luffy')] });
    evening.rules({ differentPeople: true });
    expect(evening.perform('multi-randomize').remedy).toBe('allow-versions');
  });
});
