import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { bundledGame } from '../../src/core/roster/game/bundledGame.ts';
import { idsInOrder } from '../../src/core/roster/game/game.ts';
import { A, B, C, failureOf, IDS, judgedRowsOf, outcomesOf, readFile } from '../support/lists.ts';

const saved = (name) => readFileSync(`tests/workbooks/${name}.xlsx`);
const workbook = (sheets) => writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

/** A workbook with some of its files changed or added. */
function edited(file, edits) {
  const parts = unzipSync(file);
  for (const [path, edit] of Object.entries(edits)) parts[path] = strToU8(edit(strFromU8(parts[path] ?? strToU8(''))));
  return zipSync(parts, { level: 1 });
}
const SHEET = 'xl/worksheets/sheet1.xml';

describe('a workbook that LibreOffice has saved', () => {
  it('is read past a hidden sheet, a wide one and 25,000 colored rows, with its merged cells and formulas', async () => {
    const file = saved('hidden-merged-formatted');
    expect([await outcomesOf(file), await readFile(file)]).toMatchObject([
      IDS,
      { sheets: ['Read me', 'Box'], table: { title: 'My units' } },
    ]);
    expect((await judgedRowsOf(file)).flatMap(({ stated }) => stated?.weight ?? [])).toEqual([0.33, 1.13, 2]);
  });

  it.each(['side-by-side', 'have-and-missing'])('%s gives the three that are owned', async (name) => {
    expect(await outcomesOf(saved(name))).toEqual(IDS);
  });

  it('takes nobody from a sheet that is called Wishlist', async () => {
    expect(await outcomesOf(saved('side-by-side'), undefined, { sheet: 'Wishlist' })).toEqual([]);
  });

  it('gives every unit of a database whose other columns make no sense to it', async () => {
    expect(await outcomesOf(saved('database'))).toEqual(idsInOrder(bundledGame).slice(0, 343));
  });
});

describe('a workbook', () => {
  const BOX = [
    ['My box'],
    [],
    ['Name', 'Level', 'Owned'],
    [A, 100, true],
    ['Zephyr', 1, false],
    [B, 80, true],
    [C, 1, true],
  ];

  it('is read from the sheet that has characters, or from the one chosen', async () => {
    const file = await workbook({ Notes: [['Updated'], ['May']], Box: BOX, Other: [['Zephyr']] });
    expect([await outcomesOf(file), await readFile(file, { sheet: 'Other' })]).toMatchObject([
      IDS,
      { sheets: ['Notes', 'Box', 'Other'], table: { lines: [{ cells: ['Zephyr'] }] } },
    ]);
  });

  it('starts on a sheet that is called Owned, before one of all units', async () => {
    const file = await workbook({ All: [[A], [B], [C], ['Zephyr']], Owned: [[A], [B], [C]] });
    expect(await outcomesOf(file)).toEqual(IDS);
  });

  it.each([
    ['a row far down', { [SHEET]: (xml) => xml.replaceAll(/r="([A-Z]?)7"/g, 'r="$11048576"') }],
    ['a note far right', { [SHEET]: (xml) => xml.replace(/<\/row><\/sheetData>/, '<c r="XFD7"><v>1</v></c>$&') }],
    ['6 MB of pictures', { 'xl/media/image1.png': () => 'x'.repeat(6e6) }],
    [
      'a chart on its first tab',
      {
        'xl/workbook.xml': (xml) => xml.replace('<sheets>', '$&<sheet name="Chart" sheetId="9" r:id="rId99"/>'),
        'xl/_rels/workbook.xml.rels': (xml) =>
          xml.replace(
            '</Relationships>',
            '<Relationship Id="rId99" Target="chartsheets/sheet1.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet"/>$&',
          ),
        'xl/chartsheets/sheet1.xml': () => '<chartsheet/>',
      },
    ],
  ])('with %s is read', async (_what, edits) => {
    const file = await workbook({ Box: BOX });
    expect(zipSync(unzipSync(file), { level: 1 })).not.toEqual(edited(file, edits));
    expect(await outcomesOf(edited(file, edits))).toEqual(IDS);
  });

  it.each([
    ['101 columns of values', () => workbook({ Box: [[A, ...Array(100).fill(1)]] }), '101 columns; the limit is 100'],
    ['20,001 rows of values', () => workbook({ Box: Array(20_001).fill([1]) }), '20,001 rows; the limit is 20,000'],
    [
      'too much when unpacked',
      async () => edited(await workbook({ Box: BOX }), { [SHEET]: (xml) => xml + ' '.repeat(101 * 1024 * 1024) }),
      'the limit is 100 MB',
    ],
    ['a broken directory', async () => edited(await workbook({ Box: BOX }), { '_rels/.rels': () => '' }), 'is damaged'],
  ])('with %s is refused', async (_fault, make, message) => {
    expect(await failureOf(await make())).toContain(message);
  });
});
