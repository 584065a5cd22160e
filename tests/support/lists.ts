import { judgeRows } from '../../src/core/import/judgeRows.ts';
import { planImport, questionOf } from '../../src/core/import/planImport.ts';
import { readRows } from '../../src/core/import/readRows.ts';
import { finderFor } from '../../src/core/roster/finder/finder.ts';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { catalogAtom, rosterAtom } from '../../src/core/roster/library.ts';
import { readListFile } from '../../src/io/files/readListFile.ts';
import { explain } from '../../src/io/messages/t.ts';
import { openEvening } from './evening.ts';

export const game = () => openEvening({ units: bundledUnits });
export const CATALOG = game().get(catalogAtom);

export const [PINK, BON, GRUS] = [
  'Don Quixote Pirates / Officer Señor Pink',
  'Impel Down / Prisoner Bon Clay, aka Mr. 2',
  'Navy HQ / "Sword" Prince Grus',
];
export const UNITS = [PINK, BON, GRUS].map((name) => bundledUnits.find((unit) => unit.name === name));
export const IDS = UNITS.map(({ id }) => id);
/** The same three, as players call them. */
export const [A, B, C] = ['Senor Pink', 'Impel Down Bon Clay', 'Grus'];

export const readFile = (content, choices = {}, catalog = CATALOG) =>
  readListFile(new File([content], 'list'), choices, catalog);

export const judgedRowsOf = async (content, catalog = CATALOG, choices = {}) => [
  ...judgeRows(readRows((await readFile(content, choices, catalog)).table, finderFor(catalog)), catalog),
];

/** A judged row in a word: an id, "new …" or "ask", with "?" after it if it is flagged, or else why it is left out. */
export function wordOf({ answer, doubt, reason }) {
  if (reason) return explain(reason);
  if (!answer) return 'ask';
  return `${answer.character?.id ?? `new ${answer.details.name}`}${doubt ? '?' : ''}`;
}

/** What the preview shows, without the lines that it passes over. */
export const outcomesOf = async (content, catalog, choices) =>
  (await judgedRowsOf(content, catalog, choices)).filter(({ kind }) => kind !== 'skipped').map(wordOf);

export const failureOf = (content) =>
  judgedRowsOf(content).then(
    () => 'It was read.',
    ({ refusal }) => explain(refusal),
  );

/** Confirms a list's preview, with `picks` from line to character id. Returns the new roster's characters. */
export async function importInto(evening, content, { picks = {}, appliesChanges = false } = {}) {
  const catalog = evening.get(catalogAtom);
  const entries = (await judgedRowsOf(content, catalog)).filter(({ kind }) => kind === 'entry');
  const picked = entries.filter(({ line }) => line in picks);
  const answers = new Map(picked.map((entry) => [questionOf(entry), { character: catalog.get(picks[entry.line]) }]));
  const { type, ...fields } = planImport(entries, { name: 'Box', answers, appliesChanges }, catalog);
  evening.send(type, fields);
  return evening.get(rosterAtom);
}
