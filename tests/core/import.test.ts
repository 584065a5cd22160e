import { describe, expect, it } from 'vitest';
import { pack } from '../../src/core/pack.ts';
import { bundledGame } from '../../src/core/roster/game/bundledGame.ts';
import { catalogAtom, currentRosterAtom, librarySlice, rosterAtom } from '../../src/core/roster/library.ts';
import { csvFile, rosterCsv } from '../../src/io/files/csv.ts';
import { readShareLink, shareLinkOf } from '../../src/io/files/shareLink.ts';
import { CATALOG, game, importInto, outcomesOf } from '../support/lists.ts';
import { explained } from '../support/refusals.ts';

const [SABO, NAMI, ZORO] = ['flame-emperor-sabo', 'egghead-nami', 'egghead-roronoa-zoro'];
const weightsOf = (roster) => roster.map(({ weight }) => weight);

describe('a row with a color and a class', () => {
  it.each([
    ['Kaido,Blue,Defender', 'the-strongest-creature-alive-kaido'],
    ['FILM RED Shank,Green,Attacker', 'film-red-shanks'],
    ['Zolo,Light,Runner', ZORO],
    ['Kaido,Light,Runner', 'ask'],
    ['Laugh Tale Zoro,Light,Runner', 'ask'],
    ['Laugh Tale Zephyr,Light,Runner', 'new Laugh Tale Zephyr?'],
    ['Somebody Else,Light,Runner', 'new Somebody Else'],
    ['Somebody Else - Light - Runner', 'new Somebody Else'],
  ])('%s is %s', async (row, outcome) => {
    expect(await outcomesOf(row)).toEqual([outcome]);
  });
});

describe('outside data', () => {
  it('changes a bundled unit only if the user says so, and its stars never do', async () => {
    const evening = game();
    const list = 'name,color,rarity\nFlame Emperor Sabo,Red,4\nEgghead Nami,,★★★★★★\nEgghead Brook,,EX';
    await importInto(evening, list);
    expect(evening.get(librarySlice.atom).edits).toEqual({});
    await importInto(evening, list, { appliesChanges: true });
    expect(evening.get(librarySlice.atom).edits).toEqual({
      [SABO]: { color: 'Red' },
      'egghead-brook': { rarity: 'EX' },
    });
    expect(evening.get(currentRosterAtom).name).toBe('Box 2');
  });

  it('leaves my weights as they are, and keeps its own to its roster', async () => {
    const evening = game();
    evening.send('edit-characters', { edits: { [SABO]: { weight: 5 } } });
    const roster = await importInto(evening, 'name,weight\nFlame Emperor Sabo,1\nEgghead Nami,2');
    expect([weightsOf(roster), evening.get(catalogAtom).get(NAMI).weight]).toEqual([[5, 2], 1]);
    evening.send('edit-characters', { edits: { [NAMI]: { weight: 1 } } });
    expect(weightsOf(evening.restart().get(rosterAtom))).toEqual([5, 1]);
  });

  it('keeps a new character’s weight to its roster too', async () => {
    const evening = game();
    const [{ id, weight }] = await importInto(evening, 'name,color,class,weight\nSomebody,Red,Runner,4');
    evening.createRoster('Other', [id]);
    expect([weight, weightsOf(evening.get(rosterAtom))]).toEqual([4, [1]]);
  });

  it('keeps its weight for a unit that is renamed, and then reset', async () => {
    const evening = game();
    await importInto(evening, 'name,weight\nEgghead Nami,2');
    evening.send('edit-characters', { edits: { [NAMI]: { name: 'Navigator' } } });
    expect(evening.get(rosterAtom)).toMatchObject([{ name: 'Navigator', weight: 2 }]);
    evening.send('reset-character', { characterId: NAMI });
    expect(evening.get(rosterAtom)).toMatchObject([{ name: 'Egghead Nami', weight: 2 }]);
  });
});

describe('a choice in the preview', () => {
  it('keeps the row’s weight, and an open question is left out', async () => {
    const roster = await importInto(game(), 'name,weight\nZoro,3\nNami,2', { picks: { 2: ZORO } });
    expect(roster).toMatchObject([{ id: ZORO, weight: 3 }]);
  });

  it('is preselected the next time, with a flag, until another is made', async () => {
    const evening = game();
    const next = (list) => outcomesOf(list, evening.get(catalogAtom));
    await importInto(evening, 'Zoro\nMy main', { picks: { 1: ZORO, 2: NAMI } });
    expect(await next('zoro\nMy main\nEX Zoro')).toEqual([`${ZORO}?`, NAMI, 'raid-on-onigashima-roronoa-zoro']);
    expect(await next('Zoro,Red,Attacker')).toEqual(['ask']);
    await importInto(evening, 'Zoro', { picks: { 1: 'land-of-wano-zorojuro' } });
    expect(await next('Zoro')).toEqual(['land-of-wano-zorojuro?']);
    evening.perform('undo');
    expect(await next('Zoro')).toEqual([`${ZORO}?`]);
  });

  it('is not remembered where one text was two characters', async () => {
    const evening = game();
    const roster = await importInto(evening, 'Zoro\nZoro', { picks: { 1: ZORO, 2: 'land-of-wano-zorojuro' } });
    expect([roster.length, evening.get(librarySlice.atom).edits]).toEqual([2, {}]);
  });
});

it('a new version counts as its person, wherever the name has them', async () => {
  const roster = await importInto(game(), 'Zephyr of Laugh Tale,Light,Runner');
  expect(roster[0].people).toEqual(CATALOG.get('film-z-zephyr').people);
});

describe('exporting', () => {
  const AWKWARD = [
    '=1+1 <b>Bold</b>',
    '+Plus',
    '-Minus',
    '@At',
    "'=Quoted",
    '\'Tis, "so"; really',
    'ゾロ十郎',
    '__proto__',
    'Egghead Nami+',
    'S Tier',
    'Kaido (Red)',
  ];
  function awkwardRoster() {
    const evening = game();
    const rosterId = evening.createRoster('Mine', []);
    for (const name of AWKWARD) {
      const { color, class: role } = CATALOG.get(NAMI);
      const details = {
        name,
        color,
        class: role,
        rarity: '3',
        weight: 0.25,
        image: 'https://art.example/a.png',
        tags: ['navy', 'zoan'],
      };
      evening.send('add-character', {
        details: { ...details, ...(name === '@At' && { person: '=Nami' }) },
        rosterId,
        copyName: '',
      });
    }
    evening.send('add-members', { rosterId, ids: [SABO, NAMI] });
    evening.send('edit-characters', { edits: { [SABO]: { name: 'Renamed', rarity: '4', weight: 2 } } });
    return evening;
  }
  const withoutIds = (roster) => roster.map(({ id: _id, ...facts }) => facts);

  it('as CSV starts no cell with a formula, and imports back unchanged, here and in a fresh browser', async () => {
    const evening = awkwardRoster();
    const roster = evening.get(rosterAtom);
    const bytes = Buffer.from(await csvFile(rosterCsv(roster)).arrayBuffer());
    expect(bytes.toString()).not.toMatch(/(^|,)"?[=+\-@]/m);
    expect(await importInto(evening, bytes)).toEqual(roster);
    expect(withoutIds(await importInto(game(), bytes, { appliesChanges: true }))).toEqual(withoutIds(roster));
  });

  it('as a link gives a friend the same roster, and leaves the friend’s units alone', async () => {
    const roster = awkwardRoster().get(rosterAtom);
    const link = shareLinkOf('https://site.example/', 'Mine', roster, bundledGame);
    const friend = game();
    expect([
      readShareLink(link).name,
      withoutIds(await importInto(friend, link)),
      friend.get(librarySlice.atom).edits,
    ]).toEqual([
      'Mine',
      withoutIds(roster.map((character) => (character.id === SABO ? { ...CATALOG.get(SABO), weight: 2 } : character))),
      {},
    ]);
  });

  it.each([
    ['cut-off', 'damaged'],
    [pack('{"version":2}'), 'newer version'],
    [pack(`{"version":1,"value":${' '.repeat(6e6)}{"name":"","csv":""}}`), 'damaged'],
  ])('refuses a bad link (case %#)', (packed, cause) => {
    expect(explained(() => readShareLink(`#roster=${packed}`))).toThrow(cause);
  });
});
