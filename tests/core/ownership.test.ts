import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judgeRows } from '../../src/core/import/judgeRows.ts';
import { splitMark, stanceIn } from '../../src/core/import/marks.ts';
import { markKeyOf } from '../../src/core/import/ownership.ts';
import { readRows } from '../../src/core/import/readRows.ts';
import { finderFor } from '../../src/core/roster/finder/finder.ts';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { A, B, C, CATALOG, IDS, judgedRowsOf, outcomesOf, readFile } from '../support/lists.ts';

/** Two that are missing. */
const [Y, Z] = ['Egghead Nami', 'FR Shanks'];
const json = JSON.stringify;
const column = (heading, yes, no, separator = ',') =>
  [...(heading === null ? [] : [['Name', heading]]), [A, yes], [Z, no], [B, yes], [Y, no], [C, yes]]
    .map((cells) => cells.join(separator))
    .join('\n');
const takenOf = async (list) => (await judgedRowsOf(list)).flatMap(({ answer }) => answer?.character?.id ?? []);

describe('a list that marks what is missing gives only what is owned', () => {
  it.each([
    ['Owned', 'Yes', 'Not yet'],
    ['Owned', 'Yes', 'Want'],
    ['Owned', '', '×'],
    ['Owned', '', '✗'],
    ['Owned?', '', 'no'],
    ['Do I have it?', 'Y', 'N'],
    ['Owned', 'Lv 80', ''],
    ['Owned', 'yes (lvl 100)', 'no (saving)'],
    ['Possui?', 'S', 'N'],
    ['Estado', 'Conseguido', 'Pendiente'],
    ['الحالة', 'عندي', 'ما عندي'],
    ['Copies', '2', '0'],
    ['Obtained', '2026-01-05', ''],
    ['Status', 'Owned', 'Not owned'],
    ['Status', '', "Don't have"],
    ['Status', 'Maxed', 'Missing'],
    ['Status', 'Unlocked', 'Locked'],
    ['Notes', '', 'need'],
    ['Missing', '', 'x'],
    ['Missing', '', '❌'],
    ['Missing', 'FALSE', 'TRUE'],
    ['Wishlist', '', '✓'],
    ['Not owned', 'no', 'yes'],
    ['Fetched', 'TRUE', 'FALSE'],
    ['Fetched', '1', '0'],
    ['', '✅', '❌'],
    ['¿Lo tengo?', 'Sí', 'No'],
    ['Conseguido', 'x', ''],
    ['Estado', 'Lo tengo', 'Me falta'],
    ['Possuo', 'Sim', 'Ainda não'],
    ['Situação', 'Tenho', 'Não tenho'],
    ['Faltando', '', 'sim'],
    ['所持', '', '×'],
    ['持ってる', '〇', ''],
    ['状態', '入手済み', '未入手'],
    ['状態', '持ってる', '持ってない'],
    ['未所持', '', '○'],
    ['أملكها', 'نعم', 'لا'],
    ['الحالة', 'مملوكة', 'غير مملوكة'],
    [null, 'TRUE', 'FALSE'],
    [null, '✓', ''],
    [null, '', '✗'],
    [null, 'have', 'missing'],
  ])('in a column headed %s, with “%s” and “%s”', async (heading, yes, no) => {
    for (const separator of [',', '\t']) expect(await outcomesOf(column(heading, yes, no, separator))).toEqual(IDS);
  });

  it.each(
    Object.entries({
      'crosses after names': `${A}\n${Z} ✗\n${B}\n${Y}×\n${C}`,
      'crosses before names': `1. ${A}\n2. ✘ ${Z}\n${B}\n- 🚫 ${Y}\n${C}`,
      'words after names': `${A}\n${Z} (don't have)\n${B}\n${Y} - missing\n${C}\nZephyr: no\nKaya, not yet`,
      'ticks and crosses in one line': `${A} ✓, ${Z} ✗, ${B} ✓, ${C} ✓`,
      'a cross before a line': `❌ ${Y}, ${Z}\n${A}, ${B}, ${C}`,
      'crosses in a table’s names': `Name,Level\n${A},1\n${Z} ❌,1\n${B},1\n${C},1`,
      sections: `Have:\n${A}\n${B}\n${C}\n\nDon't have:\n${Y}\n${Z}`,
      'sections with the missing first': `MISSING (2)\n${Y}\n${Z}\nOwned\n${A}\n${B}\n${C}`,
      'only a section of the missing': `${A}\n${B}\n${C}\nUnits I still need\n${Y}\nS Tier\nRunners:\n${Z}`,
      sentences: `I have ${A}, ${B} but no ${Y} or ${Z}. I got ${C}`,
      'Discord’s signs': `:white_check_mark: ${A}\n:x: ${Z}\n:white_check_mark: ${B}\n:white_check_mark: ${C}`,
      'a row under units across the top': `Unit\t${A}\t${Z}\t${B}\t${C}\nOwned\tyes\tno\tyes\tyes`,
      labels: `Have: ${A}, ${B}\nWant: ${Y}, ${Z}\nGot: ${C}`,
      'signs as sections': `✅\n${A}\n${B}\n${C}\n❌\n${Y}\n${Z}`,
      'sections in Spanish': `Tengo:\n${A}\n${B}\n${C}\nMe faltan:\n${Y}`,
      'sections in Portuguese': `Tenho\n${A}\n${B}\n${C}\nNão tenho\n${Y}`,
      'sections in Japanese': `【所持】\n${A}\n${B}\n${C}\n【未所持】\n${Y}`,
      'sections in Arabic': `عندي:\n${A}\n${B}\n${C}\nليس عندي:\n${Y}`,
      'sections in a table': `Name,Level\nHave,\n${A},1\n${B},1\n${C},1\nMissing,\nName,Level\n${Y},\n${Z},`,
      'sections beside a table’s names': `Have,,\n,${A},1\n,${B},1\n,${C},1\nMissing,,\n,${Y},`,
      'columns of names': `Have,Missing\n${A},${Y}\n${B},${Z}\n${C},`,
      'the same, the other way round': `Need\tGot\n${Y}\t${A}\n\t${B}\n\t${C}`,
      'a column for each answer': `Name,Have,Want\n${A},x,\n${Y},,x\n${B},x,\n${Z},,\n${C},x,`,
      'favourites beside ownership': `Name,Favourite,Fetched\n${A},FALSE,TRUE\n${Y},TRUE,FALSE\n${B},TRUE,TRUE\n${C},FALSE,TRUE`,
      'checklists side by side': `${A}\tTRUE\t${Y}\tFALSE\n${Z}\tFALSE\t${B}\tTRUE\n\t\t${C}\tTRUE`,
      'the same with their ticks first': `☑\t${A}\t☐\t${Y}\n☐\t${Z}\t☑\t${B}\n\t\t☑\t${C}`,
      'the same with headers': `Name,Owned,Name 2,Owned 2\n${A},yes,${Y},no\n${Z},no,${B},yes\n,,${C},yes`,
      'two names for each unit': `${A}\tセニョール・ピンク\tTRUE\n${Y}\tエッグヘッド ナミ\tFALSE\n${B}\t\tTRUE\n${C}\t\tTRUE`,
      'a header of unknown words': `Fighter,Missing\n${A},FALSE\n${Y},TRUE\n${B},FALSE\n${C},FALSE`,
      'JSON with a list of each': json({ have: [A, B, C], missing: [Y, Z] }),
      'JSON with groups': json([
        { title: 'Wishlist', units: [Y, Z] },
        { title: 'Mine', units: [A, B, C] },
      ]),
      'JSON with flags': json([A, Y, B, C].map((name) => ({ name, isCollected: name !== Y, isLimited: name === Y }))),
    }),
  )('by %s', async (_how, list) => {
    expect(await outcomesOf(list)).toEqual(IDS);
  });
});

describe('where it cannot be told, it asks', () => {
  it.each(
    Object.entries({
      'an unknown word under Owned': column('Owned', 'yes', 'soon'),
      'names with no tick beside names with one': `${A} ✓\n${Z}\n${B} ✓\n${Y}\n${C} ✓`,
      'words that may be about owning': `${A}\nall except ${Z}, ${Y}\n${B}\n${C}`,
      'an unknown status': column('Status', 'Got', 'Someday'),
      'a heading after what is owned': `Have:\n${A}\n${B}\n${C}\nDreams:\n${Y}\n${Z}`,
      'empty cells under an unknown heading': column('Fetched', '✓', ''),
      'two players who differ': `Name,Ann,Bo\n${A},yes,yes\n${Z},no,yes\n${B},yes,yes\n${Y},yes,no\n${C},yes,yes`,
      'an x beside both yes and no': `${column('Owned', 'yes', 'x')}\nZephyr,no`,
      'full and hollow dots': column('Owned', '●', '○'),
      'a heading after the missing': `${A}\n${B}\n${C}\nMissing:\nZephyr\n== Fun ones ==\n${Y}\n${Z}`,
      'a list of all, and one of the missing': `${A}\n${Z}\n${B}\n${Y}\n${C}\nMissing:\n${Y}\n${Z}`,
      'JSON that leaves the key out': json(
        [A, Y, B, Z, C].map((name) => ({ name, ...(name !== Y && name !== Z && { owned: true }) })),
      ),
    }),
  )('about %s', async (_what, list) => {
    const asked = (await judgedRowsOf(list)).filter(({ kind, answer }) => kind === 'entry' && !answer);
    expect([await takenOf(list), asked.map(({ options: [{ id }] }) => id).sort()]).toEqual([
      IDS,
      ['egghead-nami', 'film-red-shanks'],
    ]);
  });

  it.each([column('所持', '', 'x'), column(null, '', 'x', '\t'), `${A}\n${Z} x\n${B}\n${C}`])(
    'about every unit where an x may be a tick or a cross (case %#)',
    async (list) => {
      expect(new Set(await outcomesOf(list))).toEqual(new Set(['ask']));
    },
  );

  it('once for a mark, which then holds for all its rows', async () => {
    const { table } = await readFile(column('Owned', 'yes', 'Soon'));
    const rowsOf = (explained) => readRows({ ...table, explained }, finderFor(CATALOG));
    const key = markKeyOf(rowsOf()[1].ownership);
    const countOf = (isOwned) =>
      [...judgeRows(rowsOf(new Map([[key, isOwned]])), CATALOG)].filter(({ answer }) => answer).length;
    expect([countOf(true), countOf(false)]).toEqual([5, 3]);
  });
});

describe('what is no mark of ownership', () => {
  it.each([
    ['Cola', 'yes', ''],
    ['Favourite', 'TRUE', 'FALSE'],
    ['Has medals', 'TRUE', 'FALSE'],
    ['Frags needed', '0', '120'],
    ['Lv100', '✅', '❌'],
    ['Maxed', '✓', ''],
    ['Notes', 'needs medals', ''],
    ['Level', '100', '-'],
    ['How to get', 'Scout', 'Event'],
  ])('is a column headed %s, with “%s” and “%s”', async (heading, yes, no) => {
    expect(await takenOf(column(heading, yes, no))).toHaveLength(5);
  });

  it('is any word of a unit’s name', () => {
    const names = bundledUnits.flatMap(({ name, nameJa }) => [name, nameJa]);
    expect(names.filter((name) => stanceIn(name) ?? splitMark(name, finderFor(CATALOG)).own)).toEqual([]);
  });
});

it('no unit is taken that a checklist marks as missing, and none is lost that it marks as owned, however it is laid out', async () => {
  const marks = fc.constantFrom(['TRUE', 'FALSE'], ['✓', '✗'], ['', '×'], ['yes', 'Not yet'], ['Owned', 'Not owned']);
  const units = fc.uniqueArray(fc.tuple(fc.constantFrom(...bundledUnits), fc.boolean()), {
    minLength: 6,
    maxLength: 18,
    selector: ([unit]) => unit,
  });
  const layout = fc.record({
    across: fc.integer({ min: 1, max: 3 }),
    isMarkFirst: fc.boolean(),
    heading: fc.constantFrom(null, 'Owned', 'Fetched', '所持'),
  });
  await fc.assert(
    fc.asyncProperty(units, marks, layout, async (listed, [yes, no], { across, isMarkFirst, heading }) => {
      const pair = (name, mark) => (isMarkFirst ? [mark, name] : [name, mark]);
      const lines = heading ? [Array(across).fill(pair('Name', heading)).flat()] : [];
      for (let first = 0; first < listed.length; first += across)
        lines.push(
          listed.slice(first, first + across).flatMap(([{ name }, isOwned]) => pair(name, isOwned ? yes : no)),
        );
      const judged = await judgedRowsOf(lines.map((cells) => cells.join('\t')).join('\n'));
      const idsOf = (pick) => judged.flatMap((row) => pick(row)?.id ?? []);
      const owned = listed.flatMap(([{ id }, isOwned]) => (isOwned ? id : []));
      expect(owned).toEqual(expect.arrayContaining(idsOf(({ answer }) => answer?.character)));
      expect(idsOf(({ options }) => options?.[0])).toEqual(expect.arrayContaining(owned));
    }),
    { seed: 21, numRuns: 300 },
  );
});
