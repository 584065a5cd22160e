import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { judgeRows } from '../../src/core/import/judgeRows.ts';
import { readRows } from '../../src/core/import/readRows.ts';
import { finderFor } from '../../src/core/roster/finder/finder.ts';
import {
  A,
  B,
  BON,
  C,
  CATALOG,
  failureOf,
  GRUS,
  IDS,
  judgedRowsOf,
  outcomesOf,
  PINK,
  readFile,
  UNITS,
  wordOf,
} from '../support/lists.ts';

const quote = (text) => `"${text.replaceAll('"', '""')}"`;
const tableOf = (separator, header = ['name', 'color', 'class']) =>
  [header, ...UNITS.map((unit) => [quote(unit.name), unit.color, unit.class])]
    .filter(Boolean)
    .map((cells) => cells.join(separator))
    .join('\n');
const CLEAN = tableOf(',');
const json = (value) => JSON.stringify(value);

describe('a list as people save or type it', () => {
  it.each(
    Object.entries({
      'clean CSV': CLEAN,
      'semicolons, a mark and CRLF': `\ufeff${tableOf(';').replaceAll('\n', '\r\n')}\r\n`,
      'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
      'tabs from a spreadsheet': tableOf('\t'),
      'a separator hint, a title and empty rows': `sep=;\nCharacters;;\n;;\n${tableOf(';').replaceAll('\n', '\n;;\n')}`,
      'synonyms in capitals': tableOf(',', [' UNIT ', 'Element', 'ROLE']),
      'headings of its own': tableOf(',', ['Who', 'Color', 'Class']),
      'other columns in another order': `Notes,Class,Character Name\n${UNITS.map((unit) => `"two\nlines",${unit.class.toUpperCase()},${quote(unit.name)}`).join('\n')}`,
      'no header': tableOf(',', null),
      'the header again, and a row twice': `${CLEAN}\n${CLEAN}`,
      'ranks, levels, stars and row numbers': `#,Rank,Name,Level,Stars\n1,S,${A},100,6\n2,A,${B},80,★★★★\n3,A+,${C},1,5`,
      'the same with no header': `1\tS\t${A}\t100\n2\tA\t${B}\t80\n3\tB\t${C}\t1`,
      'ranks under the heading Rarity': `Name,Rarity\n${A},SS\n${B},S\n${C},A`,
      'a tier to a row': `S\t${A}\t${B}\nA\t${C}`,
      'a color to a column': `Red,Blue,Dark\n${A},${B},${C}\n${A},,\n${A},,`,
      'color and class in one cell': `Class,Name\n${UNITS.map((unit) => `${unit.color}/Blue ${unit.class},${quote(unit.name)}`).join('\n')}`,
      'short names beside whole ones': `Name,Unit on the wiki\nPink,${PINK}\nBon Clay,${quote(BON)}\nGrus,${quote(GRUS)}`,
      'a heading among the names': `${A}\n${B}\nUnits\n${C}`,
      'names between slashes': `${A} / ${B} / ${C}`,
      'a last name after “and”': `${A}, ${B} and ${C}`,
      'JSON with titles under another key': json(
        UNITS.map(({ name, titleLength }) => ({ name: name.slice(titleLength), nickname: name.slice(0, titleLength) })),
      ),
      'a Markdown table': `| Unit | Tier |\n|---|---|\n| ${A} | S |\n| ${B} | A |\n| ${C} | B |`,
      'Owned as TRUE and FALSE': `Name,Owned\n${A},TRUE\nZephyr,FALSE\n${B},true\n${C},yes\n,FALSE`,
      'Owned as crosses and blanks': `Name,Have\n${A},x\nZephyr,\n${B},X\n${C},x`,
      'Owned as ticks and crosses': `名前,所持\n${A},○\nZephyr,×\n${B},✔️\n${C},○`,
      'checkboxes with no header': `TRUE\t${A}\nFALSE\tZephyr\nTRUE\t${B}\nTRUE\t${C}`,
      'typed names with curly quotes and no accents': `  ${PINK.toLowerCase().replace('ñ', 'n')}\n\n${BON}\nNavy HQ / “Sword” Prince Grus`,
      'names under a heading': `Name\n${PINK}\n${BON}\n${GRUS}`,
      'bullets and numbers': `• ${A}\n12. ${B}\n  - ${C} – ${UNITS[2].class}`,
      'emoji and emphasis': `🔥 **${A}** 🔥\n2️⃣ ${B} :crown:\n⭐ ${C} 💯`,
      headings: `# My favourites\n=== God mode ===\n${A}\n\nA+ Tier\n${B}\n-----\n【Bランク】\nRunners\nFor fun:\n${C}`,
      'tiers with their names': `S: ${A}, ${B}\nA tier - ${C}`,
      'a checklist': `- [x] ${A}\n- [ ] Zephyr\n${B}\n❌ Egghead Nami\n~~Egghead Brook~~\n${C}`,
      'one line with commas': `${A}, ${BON}, and ${C} (${UNITS[2].color}, ${UNITS[2].class})`,
      'one column saved by a spreadsheet': [PINK, quote(BON), quote(GRUS)].join('\r\n'),
      ids: IDS.join('\n'),
      'UTF-16': Buffer.from(`\ufeff${tableOf('\t')}`, 'utf16le'),
      'Windows-1252': Buffer.from(CLEAN, 'latin1'),
      'JSON of names': json([PINK, BON, GRUS]),
      'JSON of records': json({
        results: UNITS.map(({ id, name, color }) => ({
          Name: name,
          path: `/characters/jpg/${id}.jpg`,
          color,
          weight: null,
        })),
      }),
      'a fan site’s JSON': json({
        medals: [{ name: 'Zephyr Medal' }],
        data: {
          characters: UNITS.map((unit, id) => ({
            id,
            name: { en: unit.name },
            attr: unit.color.toLowerCase(),
            style: unit.class,
            rarity: 4,
            tags: ['Navy'],
          })),
        },
      }),
      'JSON by tier': json({
        tiers: [
          { name: 'S', units: [A, B] },
          { name: 'A', units: [C] },
        ],
      }),
      'JSON by id': json({ a1: { name: A }, a2: { name: B }, a3: { name: C } }),
      'JSON by name': json({ [A]: true, Zephyr: false, [B]: true, [C]: true }),
      'a wheel': json({
        wheelConfigs: [
          {
            title: 'Luffy or not',
            colorSettings: [{ color: '#3369e8', enabled: true }],
            entries: [
              { text: A, color: '#ff0000' },
              { text: 'Zephyr', enabled: false },
              { text: B, enabled: true },
              { text: C },
            ],
          },
        ],
      }),
    }),
  )('%s gives the same three units', async (_form, file) => {
    expect(await outcomesOf(file)).toEqual(IDS);
  });

  it.each([
    ...['0.25', '0,25', '.25', '2.5E-01', '０．２５'].map((text) => [text, 0.25]),
    ...['0.333333333', '0,333', '1/3'].map((text) => [text, 0.33]),
    ...['1,000', '1 000', '1,000.00', '1.000E+03'].map((text) => [text, 1000]),
  ])('reads the weight %s', async (text, weight) => {
    expect(await judgedRowsOf(`name;weight\n${PINK};${text}`)).toMatchObject([{ stated: { weight } }]);
  });

  it('is read as the user reassigns its columns', async () => {
    const { table } = await readFile(`Name,Odds,Color\n${A},3,Purple`);
    const [verdict] = judgeRows(readRows({ ...table, fields: ['name', 'weight', null] }, finderFor(CATALOG)), CATALOG);
    expect([table.fields, wordOf(verdict), verdict.stated.weight]).toEqual([['name', null, 'color'], IDS[0], 3]);
  });
});

describe('its letters', () => {
  it.each([
    ['UTF-8', 'Egghead Nami – Runner\nEgghead Brook', 'utf8'],
    ['Shift_JIS', '海賊王　ゴール・Ｄ・ロジャー', 'shift_jis'],
    ['Shift_JIS', 'ゾロ', 'shift_jis'],
    ['windows-1252', 'Señor Pink', 'win1252'],
    ['UTF-16BE', '\ufeffSeñor Pink', 'utf16be'],
  ])('are found to be %s in “%s”', async (label, text, encoding) => {
    const bytes = iconv.encode(text, encoding);
    expect([(await readFile(bytes)).encoding, await judgedRowsOf(bytes)]).toEqual([label, await judgedRowsOf(text)]);
  });

  it('are never garbled in silence', async () => {
    const { table } = await readFile(Buffer.from('Café,Red,Runner', 'latin1'), { encoding: 'UTF-8' });
    expect([...judgeRows(readRows(table, finderFor(CATALOG)), CATALOG)].map(wordOf)).toEqual([
      expect.stringContaining('text encoding'),
    ]);
  });
});

describe('one odd column', () => {
  it.each([
    ['Name,Color', 'Purple'],
    ['Name,Class', 'Tank'],
    ['Name,Weight', '64 kg'],
    ['Name,Image', 'file:nami.png'],
    ['Name,Person', 'x'.repeat(200)],
    ['Name,Title', 'The best'],
    ['Name,Level', '1,and more'],
  ])('under %s costs a known unit nothing', async (header, cell) => {
    expect(await outcomesOf([header, ...UNITS.map(({ name }) => `${quote(name)},${cell}`)].join('\n'))).toEqual(IDS);
  });

  it('is named beside the unit', async () => {
    expect(await judgedRowsOf(`Name,Weight\n${A},1.000`)).toMatchObject([{ oddity: { code: 'weight-unreadable' } }]);
  });
});

it('a column’s heading chooses among the versions of a person, and rules nobody out', async () => {
  expect(await outcomesOf('Blue,Light\nKaido,Shanks\nEgghead Nami,')).toEqual([
    'the-strongest-creature-alive-kaido',
    'divine-departure-shanks',
    'egghead-nami',
  ]);
});

it('“and” parts two names, but not a duo’s', async () => {
  expect(await outcomesOf('Zoro and Sanji and FR Shanks, Kuma & Bonney, EX Zoro y Warcury')).toEqual([
    'the-wings-zoro-and-sanji',
    'film-red-shanks',
    'father-and-daughter-kuma-and-bonney',
    'raid-on-onigashima-roronoa-zoro',
    'the-five-elders-st-topman-warcury',
  ]);
});

describe('what is wrong', () => {
  it('is named by line, and the rest is kept', async () => {
    const verdicts = await judgedRowsOf(
      [
        'name,color,class,weight',
        '',
        'Zoro,,,',
        'Fresh,Purple,Runner,',
        'Fresher,black,Getter,"1,5"',
        'Un, Deux,Red,Runner,1',
        'Heavy,Red,Runner,1.000',
        'Fresher,Red,Runner,',
        `${'x'.repeat(121)},Red,Runner,`,
      ].join('\n'),
    );
    expect(verdicts.map((verdict) => `${verdict.line} ${wordOf(verdict)}`)).toEqual([
      '3 ask',
      '4 “Purple” is not a color. Use Red, Blue, Green, Dark or Light.',
      '5 new Fresher',
      expect.stringMatching(/^6 .*more cells than the header/),
      expect.stringMatching(/^7 “1.000” is not a weight/),
      expect.stringMatching(/^8 “Fresher” is given again/),
      expect.stringMatching(/^9 .*at most 120/),
    ]);
    expect(verdicts[2].answer.details).toMatchObject({ color: 'Dark', class: 'Runner', weight: 1.5 });
  });

  it.each([
    ['', 'no characters'],
    ['name,color,class\n"Open,Red,Runner\nNext,Red,Runner', 'Line 2 has a quotation mark'],
    ['[{"name": "A",]', 'not valid'],
    ['// Mine\n[{"name": "A"}]', 'not valid'],
    ['{"a": [], "b": 1}', 'no list of characters'],
    [Buffer.from('d0cf11e0a1b11ae10000000000000000', 'hex'), 'neither text nor an .xlsx'],
    [zipSync({ 'content.xml': strToU8('') }), 'neither text nor an .xlsx'],
    [Array.from({ length: 5001 }, (_, index) => `Name ${index}`).join('\n'), 'at most 5,000'],
    ['Zoro\n'.repeat(20_001), '20,001 rows; the limit is 20,000'],
    [`name${'\tx'.repeat(100)}\nZoro`, '101 columns; the limit is 100'],
    ['x'.repeat(5 * 1024 * 1024 + 1), 'is 5.1 MB; the limit is 5 MB'],
  ])('stops the import with its cause (case %#)', async (file, cause) => {
    expect(await failureOf(file)).toContain(cause);
  });

  it('keeps an https image, and says why it drops another', async () => {
    const verdicts = await judgedRowsOf(
      'name,color,class,image\nAa,Red,Runner,https://art.example/a.png\nBe,Red,Runner,javascript:alert(1)',
    );
    expect(verdicts).toMatchObject([
      { answer: { details: { image: 'https://art.example/a.png' } } },
      {
        answer: { details: expect.not.objectContaining({ image: expect.anything() }) },
        oddity: { code: 'image-address-unusable' },
      },
    ]);
  });
});
