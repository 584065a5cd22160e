import { judgeRows } from '../../src/core/import/judgeRows.ts';
import { readRows } from '../../src/core/import/readRows.ts';
import { namesOf, type Unit } from '../../src/core/roster/character.ts';
import { finderFor } from '../../src/core/roster/finder/finder.ts';
import { bundledGame, bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { catalogOf } from '../../src/core/roster/library.ts';
import { readList } from '../../src/io/files/readList.ts';
import { report } from './report.ts';

/** The same ones, however the game grows. */
const UNITS = bundledUnits.slice(-365);

const lastWordOf = (text: string): string => text.split(' ').at(-1) ?? '';
const withTypo = (text: string, place: number): string => text.slice(0, place) + text.slice(place + 1);

/** None is a whole name, which would be a mere lookup. */
const WAYS: ((title: string, name: string, unit: Unit) => string)[] = [
  (title, name) => `${lastWordOf(title)} ${lastWordOf(name)} lv100`,
  (title, name) => `${withTypo(name, name.length - 2)} ${title}`,
  (_title, name, { color, rarity }) => `${color} ${lastWordOf(name)} ${rarity}`,
  (title, name, unit) => `- ${name} (${title}) maxed - ${unit.class}`,
  (title, name) => `${withTypo(title, 2)} ${lastWordOf(name)}`,
];

/** Each round words every unit in another way, and numbers it. */
function listOf(rounds: number): string {
  const lines = Array.from({ length: rounds }, (_, round) =>
    UNITS.map((unit, place) => {
      const { title, name } = namesOf(unit);
      return `${round * UNITS.length + place + 1}. ${WAYS[(place + round) % WAYS.length]?.(title, name, unit)}`;
    }),
  );
  return lines.flat().join('\n');
}

/** From the text to its verdicts, with a finder that has yet to be made. */
function timeList(rounds: number): number {
  const text = listOf(rounds);
  const catalog = catalogOf(structuredClone(bundledGame), { own: [], edits: {} });
  const startedAt = performance.now();
  const verdicts = [...judgeRows(readRows(readList(text, catalog), finderFor(catalog)), catalog)];
  const durationMs = performance.now() - startedAt;
  if (verdicts.length < rounds * UNITS.length) throw new Error('Some names got no verdict.');
  return durationMs;
}

export function typedNames(): void {
  const [small, large] = [timeList(1), timeList(10)];
  report('365 typed names, on the first run', small, 'ms', { atMost: 200 });
  report('3,650 typed names, against 365', large / small, '×', { atMost: 10 });
}
