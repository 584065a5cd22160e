import { expect, it } from 'vitest';
import { RARITIES } from '../../src/core/roster/character.ts';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { bountyOf } from '../../src/scene/faces/bounty.ts';
import { fitText, LINE_HEIGHT } from '../../src/scene/faces/fitText.ts';
import { fitLine, inOwnDirection } from '../../src/scene/faces/lettering.ts';
import { wordsIn } from '../../src/scene/faces/wordsIn.ts';

it('every name fits its box whole, in English, in Japanese and at the longest allowed', () => {
  const measure = (text) => text.length * 0.6;
  for (const text of [...bundledUnits.flatMap(({ name, nameJa }) => [name, nameJa ?? name]), 'W'.repeat(120)]) {
    const { size, lines } = fitText(text, measure, 130, 868, 270);
    expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    expect(lines.length * size * LINE_HEIGHT).toBeLessThanOrEqual(270);
    expect(Math.max(...lines.map(measure)) * size).toBeLessThanOrEqual(868.001);
  }
});

it.each([
  'ワノ国|おナミ',
  '鬼ヶ島討ち入り|トニートニー・|チョッパー',
  '麦わらの|一味／|船長|モンキー・D・|ルフィ',
  '五老星 |トップマン・|ウォーキュリー聖',
  '狙撃の|王様|そげキング',
  'ワノ国|フラの介',
  'BW／|オフィサー|エージェント |ミス・|バレンタイン',
  'ホールケーキ|アイランド|キャロット',
  'ゴースト|プリンセス|ペローナ',
  'Gear |Five |Monkey |D. |Luffy',
])('a line breaks only between words: %s', (words) => {
  expect(wordsIn(words.replaceAll('|', ''))).toEqual(words.split('|'));
});

it('no unit’s Japanese name breaks inside a word, or has one too long for the smallest tile', () => {
  const words = bundledUnits.map(({ nameJa }) => wordsIn(nameJa));
  const inRun = words.flatMap((all) =>
    all.filter((word, at) => /[ァ-ヴー]$/.test(word) && /^[ァ-ヴー]/.test(all[at + 1] ?? '')),
  );
  expect([...new Set(inRun)].sort().join(' ')).toMatchInlineSnapshot(
    `"アイランド エージェント オフィサー カマイタチ ゴースト ゴールデン スネイクマン スラッシャー デービーバック ドンキホーテ ハッピー バウンドマン パンクハザード フロンティア ブラック プリンセス ホリデー ホールケーキ ロイヤル 悪ブラック"`,
  );
  expect(words.map((all) => all.join('|')).filter((name) => /(?![国郎])\p{sc=Han}\|\p{sc=Han}/u.test(name))).toEqual(
    [],
  );
  expect(words.flat().filter((word) => word.trim().length > 11)).toEqual([]);
});

it('a run of joined emoji breaks only between them', () => {
  expect(wordsIn('👨‍👩‍👧‍👦'.repeat(24))).toEqual(['👨‍👩‍👧‍👦'.repeat(22), '👨‍👩‍👧‍👦'.repeat(2)]);
});

it('a line keeps its ink inside its box, however low that hangs', () => {
  const box = { width: 10, height: 1 };
  expect(fitLine({ width: 4, above: 0.7, below: 0 }, box, 1)).toEqual({ size: 1, baseline: 0.85 });
  expect(fitLine({ width: 4, above: 0.5, below: 0.4 }, box, 1)).toEqual({ size: 1, baseline: 0.6 });
  expect(fitLine({ width: 4, above: 1.5, below: 0.5 }, box, 1)).toEqual({ size: 0.5, baseline: 0.75 });
  expect(fitLine({ width: 40, above: 0.7, below: 0 }, box, 1).size).toBe(0.25);
});

it('a bounty differs by unit, and never reaches that of a better rarity', () => {
  expect(new Set(bundledUnits.map(bountyOf)).size).toBeGreaterThan(bundledUnits.length * 0.97);
  const byBounty = [...bundledUnits].sort((a, b) => bountyOf(b) - bountyOf(a));
  expect(byBounty.map(({ rarity }) => rarity).filter((rarity, at, all) => rarity !== all[at - 1])).toEqual(RARITIES);
});

it('gives a canvas each line’s direction by marks that OBS’s Chromium knows', () => {
  expect(['Bepo', '1 مدافع', 'فاز \u2068Ann\u2069'].map(inOwnDirection)).toEqual([
    '\u202aBepo\u202c',
    '\u202b1 مدافع\u202c',
    '\u202bفاز \u202aAnn\u202c\u202c',
  ]);
});
