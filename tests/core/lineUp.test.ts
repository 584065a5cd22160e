import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newBudget } from '../../src/core/draw/lineUp/budget.ts';
import { drawLineUp } from '../../src/core/draw/lineUp/drawLineUp.ts';
import { findFault } from '../../src/core/draw/lineUp/findFault.ts';
import { prepare } from '../../src/core/draw/lineUp/prepare.ts';
import { sample } from '../../src/core/draw/lineUp/sample.ts';
import { search } from '../../src/core/draw/lineUp/search.ts';
import { NO_TEAM_RULES, PLAIN_RULES, SIDES } from '../../src/core/draw/rules.ts';
import { SHIPPED_RULES } from '../../src/core/draw/shippedRules.ts';
import { CLASSES, COLORS } from '../../src/core/roster/character.ts';
import { bundledGame, bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { seededRandom, unit } from '../support/evening.ts';
import { allLineUps, keepsRules, seatsFrom } from '../support/lineUps.ts';

const TAGS = bundledGame.tags.map(({ id }) => id);
const PLAIN = { ...PLAIN_RULES, tags: bundledGame.tags };
const rarely = (arbitrary, otherwise) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(otherwise), weight: 2 });
const cardRule = rarely(fc.constantFrom([], [], ['Runner', 'Attacker'], ['Red', 'Blue'], ['BF'], ['navy']), []);
const anyRules = fc.record({
  tags: fc.constant(bundledGame.tags),
  firstCard: cardRule,
  secondCard: cardRule,
  differentColors: rarely(fc.constant(true), false),
  differentPeople: rarely(fc.constant(true), false),
  sharedTag: rarely(fc.boolean(), false),
  allDifferent: rarely(fc.boolean(), true),
  everyClass: rarely(fc.boolean(), false),
  mostEx: rarely(fc.nat(2), null),
  sides: rarely(fc.constantFrom(...SIDES), 'free'),
});
const facts = fc.record({
  color: fc.constantFrom('Red', 'Red', 'Blue', 'Green'),
  class: fc.constantFrom(...CLASSES),
  rarity: fc.constantFrom('EX', 'BF', 'BF', '4'),
  people: fc.uniqueArray(fc.constantFrom(...'ABCDEF'.split('')), { minLength: 1, maxLength: 2 }),
  tags: fc.subarray(['navy', 'zoan', 'logia']),
});

/** Two to four players, each with a box of a few of ten characters. */
const smallLobby = fc
  .tuple(
    fc.array(facts, { minLength: 10, maxLength: 10 }),
    fc.constantFrom([2, 1], [2, 2], [3, 2], [4, 1], [4, 2], [4, 2]),
  )
  .chain(([all, [players, cardsEach]]) => {
    const characters = all.map((own, place) => unit(`c${place}`, own.color, own.class, own));
    const most = players * cardsEach > 6 ? 4 : 6;
    const box = fc.subarray(characters, { minLength: most - 2, maxLength: most });
    return fc.array(box, { minLength: players, maxLength: players }).map((pools) => seatsFrom(pools, cardsEach));
  });

function drawn(seats, rules, random) {
  const ids = drawLineUp(seats, rules, random);
  return ids?.map((hand, seat) =>
    hand.map((id, card) => seats[seat].places[card].options.find((own) => own.id === id)),
  );
}

describe('under any rules', () => {
  it('a small lobby is refused exactly where brute force finds no line-up, and else keeps the rules', () => {
    const seen = new Map();
    fc.assert(
      fc.property(smallLobby, anyRules, fc.nat(), (seats, rules, seed) => {
        const fault = findFault(seats, rules);
        seen.set(fault?.rule ?? 'drawn', (seen.get(fault?.rule ?? 'drawn') ?? 0) + 1);
        expect(fault !== null).toBe(allLineUps(seats, rules).next().done);
        if (fault) expect(seats[fault.seat] ?? [0, 1][fault.team]).toBeDefined();
        else expect(keepsRules(seats, drawn(seats, rules, seededRandom(seed)), rules)).toBe(true);
      }),
      { seed: 12, numRuns: 1500 },
    );
    expect(seen.get('drawn')).toBeGreaterThan(400);
    // Every rule has been the one to refuse, and so has a box with too few characters.
    expect(seen.size).toBeGreaterThanOrEqual(10);
  });

  it('so is a solo draw', () => {
    fc.assert(
      fc.property(smallLobby, anyRules, fc.nat(), ([seat], given, seed) => {
        const rules = { ...given, ...NO_TEAM_RULES };
        const lineUp = drawn([seat], rules, seededRandom(seed));
        expect(findFault([seat], rules) !== null).toBe(allLineUps([seat], rules).next().done);
        expect(lineUp ? keepsRules([seat], lineUp, rules) : allLineUps([seat], rules).next().done).toBe(true);
      }),
      { seed: 13, numRuns: 300 },
    );
  });

  it('a whole lobby from the game’s units keeps them, however few are to spare', () => {
    let count = 0;
    fc.assert(
      fc.property(fc.shuffledSubarray([...bundledUnits], { minLength: 16, maxLength: 40 }), anyRules, (pool, rules) => {
        const seats = seatsFrom(Array(8).fill(pool));
        const lineUp = !findFault(seats, rules) && drawn(seats, rules, seededRandom(count));
        if (lineUp) expect([keepsRules(seats, lineUp, rules), ++count > 0]).toEqual([true, true]);
      }),
      { seed: 14, numRuns: 150 },
    );
    expect(count).toBeGreaterThan(80);
  });
});

describe('the frequencies', () => {
  const SIX = [
    unit('a', 'Red', 'Attacker', { rarity: 'EX' }),
    unit('b', 'Red', 'Runner', { rarity: 'EX', weight: 3 }),
    unit('c', 'Red', 'Defender', { people: ['a'] }),
    unit('d', 'Blue', 'Attacker', { weight: 0.5, tags: ['navy'] }),
    unit('e', 'Green', 'Runner', { tags: ['navy', 'zoan'] }),
    unit('f', 'Blue', 'Defender', { tags: ['zoan'], weight: 2 }),
  ];
  /** Near the 99.99th percentile of chi-square. */
  const boundFor = (degrees) => degrees * (1 - 2 / (9 * degrees) + 3.72 * Math.sqrt(2 / (9 * degrees))) ** 3;

  it.each([
    ['unequal boxes', seatsFrom([SIX.slice(0, 3), SIX.slice(1, 6)]), {}],
    ['colors and people', seatsFrom([SIX, SIX]), { differentColors: true, differentPeople: true }],
    [
      'a rule for each card',
      seatsFrom([SIX, SIX]),
      { firstCard: ['Runner', 'Attacker'], secondCard: ['Red', 'Green'] },
    ],
    ['equal rarities', seatsFrom([SIX, SIX]), { sides: 'equal-rarities', mostEx: 1, differentColors: true }],
    ['every class', seatsFrom(Array(6).fill(SIX), 1), { everyClass: true, mostEx: 1 }],
    ['a shared tag, with repeats', seatsFrom([SIX, SIX]), { sharedTag: true, allDifferent: false }],
    ['a mirror', seatsFrom(Array(4).fill(SIX), 1), { sides: 'mirrored', mostEx: 1 }],
  ])('match the exact distribution: %s', (_name, seats, given) => {
    const rules = { ...PLAIN, ...given };
    const counted = (lineUp) => lineUp.filter((_, seat) => rules.sides !== 'mirrored' || seats[seat].team === 0).flat();
    const exact = [...allLineUps(seats, rules)].map((lineUp) => ({
      key: String(lineUp.flat().map(({ id }) => id)),
      weight: counted(lineUp).reduce((product, { weight }) => product * weight, 1),
    }));
    const total = exact.reduce((sum, { weight }) => sum + weight, 0);
    const [random, counts, draws] = [seededRandom(3), new Map(), 6000];
    for (let draw = 0; draw < draws; draw++) {
      const key = String(drawLineUp(seats, rules, random));
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const chiSquare = exact.reduce((sum, { key, weight }) => {
      const expected = (draws * weight) / total;
      return sum + ((counts.get(key) ?? 0) - expected) ** 2 / expected;
    }, 0);
    expect(exact.length).toBeGreaterThan(10);
    expect([...counts.keys()].filter((key) => !exact.some((own) => own.key === key))).toEqual([]);
    expect(chiSquare).toBeLessThan(boundFor(exact.length - 1));
  });

  it('favour no seat where a search stands in', () => {
    // Sixteen of sixteen almost never come from dealing again, and the heavy one is the first that a search tries.
    const pool = Array.from({ length: 16 }, (_, place) =>
      unit(`c${place}`, 'Red', 'Runner', { weight: place ? 1 : 1000 }),
    );
    const [seats, random, counts] = [seatsFrom(Array(8).fill(pool)), seededRandom(5), Array(8).fill(0)];
    for (let draw = 0; draw < 160; draw++)
      counts[drawLineUp(seats, PLAIN, random).findIndex((hand) => hand.includes('c0'))]++;
    expect(counts.reduce((sum, count) => sum + (count - 20) ** 2 / 20, 0)).toBeLessThan(boundFor(7));
  });
});

describe('a whole lobby that cannot be drawn', () => {
  const where = (holds, count = Infinity) => bundledUnits.filter(holds).slice(0, count);
  const [isRed, isEx] = [({ color }) => color === 'Red', ({ rarity }) => rarity === 'EX'];
  const isLuffy = ({ people }) => people.includes('Monkey D. Luffy');
  const not = (holds) => (character) => !holds(character);
  const ofRarity = (rarity, count) => where((character) => character.rarity === rarity, count);

  it.each([
    ['15 characters', bundledUnits.slice(0, 15), {}, { rule: 'allDifferent', seat: 7 }],
    [
      '7 that are not red',
      [...where(isRed), ...where(not(isRed), 7)],
      { differentColors: true },
      { rule: 'differentColors', seat: 7 },
    ],
    [
      '7 that are not Luffy',
      [...where(isLuffy), ...where(not(isLuffy), 7)],
      { differentPeople: true },
      { rule: 'differentPeople', seat: 7 },
    ],
    ['9 below EX', [...where(isEx), ...where(not(isEx), 9)], { mostEx: 3 }, { rule: 'mostEx', team: 1 }],
    [
      'one Runner',
      [...where((own) => own.class !== 'Runner'), ...where((own) => own.class === 'Runner', 1)],
      { everyClass: true },
      { rule: 'everyClass', team: 1 },
    ],
    [
      'odd rarities',
      [...ofRarity('EX', 5), ...ofRarity('BF', 7), ...ofRarity('4', 5)],
      { sides: 'equal-rarities' },
      { rule: 'equal-rarities', team: 1 },
    ],
    [
      'no Defender',
      where((own) => own.class !== 'Defender'),
      { secondCard: ['Defender'] },
      { rule: 'card', seat: 0, card: 1 },
    ],
  ])('is proved so, and the rule is named: %s', (_name, pool, rules, fault) => {
    expect(findFault(seatsFrom(Array(8).fill(pool)), { ...PLAIN, ...rules })).toEqual(fault);
  });
});

it.each(Object.entries(SHIPPED_RULES))('the preset %s draws a whole lobby from Full game', (_name, preset) => {
  const rules = { ...PLAIN, ...preset };
  const seats = seatsFrom(Array(8).fill(bundledUnits));
  const [{ problem }, random] = [prepare(seats, rules), seededRandom(1)];
  for (let draw = 0; draw < 20; draw++) {
    // It never has to fall back on a search.
    expect(sample(problem, random)).not.toBeNull();
    expect(keepsRules(seats, drawn(seats, rules, random), rules)).toBe(true);
  }
});

describe('a pool of a thousand', () => {
  const poolOf = (vary) =>
    Array.from({ length: 1000 }, (_, place) =>
      unit(`c${place}`, COLORS[place % 5], CLASSES[place % 3], { tags: [TAGS[place % 7]], ...vary(place) }),
    );

  it.each([
    ['no tags', () => ({ tags: [] }), 'sharedTag'],
    ['one color', () => ({ color: 'Red' }), 'differentColors'],
    ['duos of three people', (place) => ({ people: [`P${place % 3}`, `P${(place + 1) % 3}`] }), 'differentPeople'],
    ['a tag for each color', (place) => ({ tags: [TAGS[place % 5]] }), 'sharedTag'],
  ])('with %s is refused Common ground within the budget, by the rule at fault', (_name, vary, rule) => {
    expect(findFault(seatsFrom(Array(8).fill(poolOf(vary))), SHIPPED_RULES['common-ground'])).toEqual({
      rule,
      seat: 0,
    });
  });

  it('whose only two Runners are EX is drawn under Fair fight', () => {
    const pool = poolOf((place) => (place < 2 ? { class: 'Runner', rarity: 'EX' } : { class: CLASSES[place % 2] }));
    const [seats, rules] = [seatsFrom(Array(8).fill(pool)), SHIPPED_RULES['fair-fight']];
    expect(keepsRules(seats, drawn(seats, rules, seededRandom(1)), rules)).toBe(true);
  });

  it('ends a search that it cannot finish, having overspent by no more than a step', () => {
    const pool = poolOf((place) => ({ people: [`P${place}`, 'Luffy'] }));
    const budget = newBudget();
    const { problem } = prepare(seatsFrom(Array(8).fill(pool)), { ...PLAIN, differentPeople: true });
    expect(search(problem, (candidates) => candidates, budget)).toMatch(/none|unknown/);
    expect(budget.left).toBeGreaterThan(-newBudget().left / 10);
  });
});
