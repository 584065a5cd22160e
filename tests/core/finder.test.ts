import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { searchedAtom } from '../../src/core/draw/filters.ts';
import { judgeRows } from '../../src/core/import/judgeRows.ts';
import { namesOf } from '../../src/core/roster/character.ts';
import { finderFor } from '../../src/core/roster/finder/finder.ts';
import { guessForFile, lookUp } from '../../src/core/roster/finder/guess.ts';
import { bundledGame, bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { catalogAtom } from '../../src/core/roster/library.ts';
import { CATALOG, game, outcomesOf, wordOf } from '../support/lists.ts';

const verdictOf = (name, catalog = CATALOG) => [...judgeRows([{ line: 1, name }], catalog)][0];
const outcomeOf = (name, catalog) => wordOf(verdictOf(name, catalog));
const anyUnit = fc.constantFrom(...bundledUnits);
const SEEDED = { seed: 11, numRuns: 1500 };

describe('a name as players type it', () => {
  it.each([
    ['sabo, flame emperor', 'flame-emperor-sabo'],
    ['USOPP (egghead)', 'egghead-usopp'],
    ['egghead_tony_tony_chopper', 'egghead-tony-tony-chopper'],
    ['EggheadBrook', 'egghead-brook'],
    ['Egghead Zolo', 'egghead-roronoa-zoro'],
    ['Egghead Jimbei', 'egghead-jinbe'],
    ['Flame Emperor', 'flame-emperor-sabo?'],
    ['Gear 5th Luffy', 'gear-five-monkey-d-luffy'],
    ['gia 5 rufi', 'gear-five-monkey-d-luffy'],
    ['エッグヘッド なみ', 'egghead-nami'],
    ['海賊王ロジャー', 'king-of-the-pirates-gol-d-roger'],
    ['FR Nami', 'film-red-nami'],
    ['Kaidou Defender Blue', 'the-strongest-creature-alive-kaido'],
    ['Big Mom Onigashima', 'battle-of-monsters-on-onigashima-olin-the-oiran'],
    ['Fleet Admiral Akainu', 'navy-hq-fleet-admiral-akainu-sakazuki'],
    ['Zoro & Sanji', 'the-wings-zoro-and-sanji'],
    ['#12 Egghead Franky Lv. 80 ★★★★★', 'egghead-franky'],
    ['Egghead Frnaky', 'egghead-franky?'],
    ['Zephyr boosted', 'film-z-zephyr?'],
    ['zoro 2', '2-years-later-combatant-roronoa-zoro?'],
    ['Kilo-Kilo Valentine', 'baroque-works-officer-agent-ms-valentine?'],
    ['Kilo Fruit Valentine', 'baroque-works-officer-agent-ms-valentine?'],
    ['Chop Zephyr', 'film-z-zephyr?'],
    ['Kilo-Kilo', 'ask'],
    ['Chop-Chop Buggy', 'ask'],
    ['Akainu', 'ask'],
    ['Blue Nami', 'ask'],
    ['Laugh Tale Usopp', 'ask'],
  ])('“%s” is %s', (typed, outcome) => {
    expect(outcomeOf(typed)).toBe(outcome);
  });

  it.each(['Good picks', 'A Whole New Thing', 'toString'])('“%s” is nobody', (typed) => {
    expect(verdictOf(typed)).toMatchObject({ answer: null, options: [] });
  });

  it('offers a single character before a duo that has them', () => {
    const ids = verdictOf('Sanji').options.map(({ id }) => id);
    expect(ids.at(-1)).toBe('the-wings-zoro-and-sanji');
  });
});

describe('every bundled unit', () => {
  it('is found in a list of all Japanese names, and in lists of all names with their words shuffled', async () => {
    const shuffled = (round) =>
      bundledUnits.map(({ name }, place) => {
        const words = name.split(' ');
        return fc
          .sample(fc.shuffledSubarray(words, { minLength: words.length }), {
            seed: round * 1000 + place,
            numRuns: 1,
          })[0]
          .join(' ');
      });
    for (const names of [bundledUnits.map(({ nameJa }) => nameJa), ...[1, 2, 3, 4, 5, 6].map(shuffled)])
      expect(await outcomesOf(names.join('\n'))).toEqual(bundledUnits.map(({ id }) => id));
  });

  it('is offered for each nickname of its person', () => {
    const missed = bundledGame.people.flatMap(({ name: person, nicknames = [] }) => {
      const versions = bundledUnits.filter(({ people }) => people.includes(person));
      const isOffered = (name) => versions.length > 0 && versions.every((unit) => lookUp(name, CATALOG).includes(unit));
      return nicknames.filter((name) => !isOffered(name));
    });
    expect(missed).toEqual([]);
  });

  it('is, by its person’s exact name, not passed over for a typo of another’s', () => {
    const singles = bundledUnits.filter(({ people }) => people.length === 1 && /^\w{5,}$/.test(people[0]));
    const anySingle = fc.constantFrom(...singles);
    fc.assert(
      fc.property(anySingle, anySingle, ({ people: [meant] }, { people: [other] }) => {
        const typo = `${other.slice(0, 2)}q${other.slice(3)}`;
        const { options } = verdictOf(`${typo} ${meant} ${typo}`);
        expect(options.some(({ people }) => people.includes(meant))).toBe(true);
      }),
      { seed: 11, numRuns: 300 },
    );
  });

  it('with one letter of its name mistyped is never taken for another without a flag', () => {
    fc.assert(
      fc.property(anyUnit, fc.nat(), fc.constantFrom('', 'a', 'k', 'o', 'ss'), ({ id, name }, at, letter) => {
        const place = at % name.length;
        fc.pre(/[a-z]/.test(name[place]));
        const { answer, doubt } = verdictOf(name.slice(0, place) + letter + name.slice(place + 1));
        return !answer || doubt !== null || answer.character.id === id;
      }),
      SEEDED,
    );
  });

  it('is, for its name with some words of its title and its traits, never passed over for another without a flag', () => {
    const typed = anyUnit.chain((unit) => {
      const { title, name } = namesOf(unit);
      const words = fc.shuffledSubarray([...title.split(' '), unit.color, unit.class]);
      return words.map((some) => [unit, [...some, name].join(' ')]);
    });
    fc.assert(
      fc.property(typed, ([unit, text]) => {
        const { answer, doubt, options, reason } = verdictOf(text);
        // The words may also be all of another version's title, which then goes first.
        const isOthersWholeName = answer?.character.name
          .split(/\W+/)
          .every((word) => /^(the|of|)$/i.test(word) || text.includes(word));
        expect([text, reason, options.includes(unit) || isOthersWholeName]).toEqual([text, undefined, true]);
        expect([text, !answer || doubt !== null || answer.character === unit || isOthersWholeName]).toEqual([
          text,
          true,
        ]);
      }),
      SEEDED,
    );
  });
});

describe('search', () => {
  function search(text, evening = game()) {
    evening.send('choose-roster', { rosterId: 'full' });
    evening.filter({ search: text });
    return { ids: evening.pool(), isClose: evening.get(searchedAtom).isClose };
  }

  it.each([
    ['Monkey D Luffy', 'gear-five-monkey-d-luffy'],
    ['luffy gear', 'gear-four-snakeman-monkey-d-luffy'],
    ['s snake', 'seraphim-s-snake'],
    ['nami eggh', 'egghead-nami'],
    ['るふぃ', 'gear-five-monkey-d-luffy'],
  ])('finds for “%s” close matches, with %s', (text, id) => {
    expect(search(text)).toEqual({ ids: expect.arrayContaining([id]), isClose: true });
  });

  it('keeps close matches to those that have all the words', () => {
    expect(search('luffy gear').ids.sort()).toEqual(
      bundledUnits.flatMap(({ id }) => (/^gear-.*luffy$/.test(id) ? id : [])).sort(),
    );
  });

  it('is the substring alone while any name contains it, and has no close matches for signs', () => {
    const { ids, isClose } = search('whitebeard');
    expect([ids.every((id) => id.includes('whitebeard')), ids.length > 0, isClose]).toEqual([true, true, false]);
    expect(search('?!')).toEqual({ ids: [], isClose: false });
  });

  it('does not take the start of a name among unknown words for that name', () => {
    expect(search('nobody at all').ids).toEqual([]);
    expect(search('maxed zephyr').ids).toEqual(['film-z-zephyr']);
  });

  it('knows a nickname that the user has added, as import does', () => {
    const evening = game();
    evening.send('edit-characters', { edits: { 'egghead-nami': { nicknames: ['Weather Witch'] } } });
    expect(search('weather witch', evening).ids).toEqual(['egghead-nami']);
    expect(outcomeOf('weatherwitch', evening.restart().get(catalogAtom))).toBe('egghead-nami');
  });
});

it.each([
  ['gear_five_luffy.png', 'gear-five-monkey-d-luffy', false],
  ['flame-emperor-sabo (1).PNG', 'flame-emperor-sabo', false],
  ['Zephyr - Copy.jpg', 'film-z-zephyr', false],
  ['garp.png', 'legendary-hero-monkey-d-garp', true],
  ['Shanks.png', undefined, false],
  ['IMG_1.jpg', undefined, false],
])('among the featured, the file %s is for %s', (fileName, id, isFlagged) => {
  const { character, doubt } = guessForFile(fileName, finderFor(CATALOG), ({ isFeatured }) => isFeatured);
  expect([character?.id, doubt !== null]).toEqual([id, isFlagged]);
});
