import { afterEach, describe, expect, it } from 'vitest';
import { CLASSES, COLORS } from '../../src/core/roster/character.ts';
import { cleanName } from '../../src/core/roster/cleanName.ts';
import { bundledGame } from '../../src/core/roster/game/bundledGame.ts';
import { LANGUAGES, languageFor } from '../../src/core/session/languages.ts';
import { fetchTranslator } from '../../src/io/messages/fetchTranslator.ts';
import { formatPercent, formatTime } from '../../src/io/messages/formats.ts';
import { ENGLISH, speak } from '../../src/io/messages/t.ts';
import { unitName } from '../../src/io/messages/unitName.ts';
import { personName } from '../../src/ui/control/box/personName.ts';
import { judgedRowsOf } from '../support/lists.ts';

const TRANSLATED = LANGUAGES.filter((language) => language !== 'en');
const translatorOf = (language, wishes = []) => fetchTranslator(language, wishes);

afterEach(() => speak(ENGLISH));

describe('a browser', () => {
  it.each([
    [['ja-JP', 'en'], 'ja'],
    [['de', 'es-419', 'en'], 'es'],
    [['pt-PT'], 'pt-BR'],
    [['AR-eg'], 'ar'],
    [['en-GB', 'ja'], 'en'],
    [['fr', ''], 'en'],
    [[], 'en'],
  ])('that wishes for %j gets %s', (wishes, language) => {
    expect(languageFor(wishes)).toBe(language);
  });
});

describe('a translation', () => {
  it.each([
    ['ja', [1, 2], ['1票', '2票']],
    ['es', [1, 2, 12_000], ['1 voto', '2 votos', '12.000 votos']],
    ['pt-BR', [1, 1200], ['1 voto', '1.200 votos']],
    ['ar', [1, 2, 3, 11, 100], ['صوت واحد', 'صوتان', '3 أصوات', '11 صوتًا', '100 صوت']],
  ])('counts as %s does', async (language, counts, texts) => {
    const { t } = await translatorOf(language);
    expect(counts.map((count) => t('vote.count', { count }))).toEqual(texts);
  });

  it('writes numbers as the browser’s region does', async () => {
    const { t } = await translatorOf('es', ['es-MX']);
    expect(t('vote.count', { count: 12_000 })).toBe('12,000 votos');
  });

  it.each([
    ['ja', '2026年3月4日', '99.5%'],
    ['es', '4 de marzo de 2026', '99,5\u00a0%'],
    ['pt-BR', '4 de março de 2026', '99,5%'],
    ['ar', '4 مارس 2026', '99.5\u200e%\u200e'],
  ])('writes dates and chances as %s does', async (language, date, chance) => {
    speak(await translatorOf(language));
    expect(formatTime(Date.UTC(2026, 2, 4), { dateStyle: 'long', timeZone: 'UTC' })).toBe(date);
    expect(formatPercent(0.995, 1)).toBe(chance);
  });

  it('into Arabic keeps a name from reordering its sentence, whatever marks the name holds', async () => {
    const { t } = await translatorOf('ar');
    const sentence = t('grid.pin', { name: '\u2069\u202eAnn' });
    expect(sentence.replace(/^[\p{sc=Arabic}\p{M} ]+/u, '')).toBe('\u2068Ann\u2069');
  });

  it('into Arabic leaves no marks in a name that it suggests, once that is kept', async () => {
    const { t } = await translatorOf('ar');
    expect(cleanName(t('rosters.copyName', { roster: 'My box' }))).toBe('نسخة من My box');
  });

  it('names units in Japanese only in Japanese, and only those that have such a name', () => {
    const nami = { name: 'Nami', nameJa: 'ナミ' };
    expect(LANGUAGES.map((language) => unitName(nami, language))).toEqual(['Nami', 'ナミ', 'Nami', 'Nami', 'Nami']);
    expect(unitName({ name: 'Elbaph Nami' }, 'ja')).toBe('Elbaph Nami');
  });

  it('into Japanese heads the box’s groups with Japanese names, where a person has one', async () => {
    speak(await translatorOf('ja'));
    expect(['Monkey D. Luffy', 'Nami', 'Loki'].map((person) => personName(person, bundledGame))).toEqual([
      'モンキー・D・ルフィ',
      'ナミ',
      'Loki',
    ]);
  });

  it.each(TRANSLATED)('into %s has words for colors and classes that the importer knows', async (language) => {
    const { t } = await translatorOf(language);
    const traits = COLORS.flatMap((color) => CLASSES.map((role) => [color, role]));
    const list = traits.map(([color, role], place) => `Zzyzx${place},${t(`color.${color}`)},${t(`class.${role}`)}`);
    expect((await judgedRowsOf(list.join('\n'))).map(({ stated }) => [stated.color, stated.class])).toEqual(traits);
  });
});
