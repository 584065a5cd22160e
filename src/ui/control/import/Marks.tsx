import type { ReactNode } from 'react';
import { markValuesOf } from '../../../core/import/judgeRows.ts';
import { markKeyOf, type Ownership } from '../../../core/import/ownership.ts';
import type { Row } from '../../../core/import/readRows.ts';
import { t } from '../../../io/messages/t.ts';
import { Select } from '../kit/fields.tsx';
import styles from './Import.module.css';

const MOST_SHOWN = 6;

export type Explained = ReadonlyMap<string, boolean | null>;

/** The marks that are unclear or, if they leave nothing to import, all of them. The most frequent come first. */
export function marksToExplain(rows: readonly Row[]): Ownership[] {
  const marks = rows.flatMap(({ isSection, ownership }) => (isSection ? [] : [ownership]));
  const isAllMissing = marks.every((mark) => mark?.isOwned === false);
  const counted = new Map<string, { mark: Ownership; count: number }>();
  for (const mark of marks) {
    if (mark && (isAllMissing || mark.isOwned === null))
      counted.set(markKeyOf(mark), { mark, count: (counted.get(markKeyOf(mark))?.count ?? 0) + 1 });
  }
  return [...counted.values()].sort((a, b) => b.count - a.count).map(({ mark }) => mark);
}

interface MarksProps {
  marks: readonly Ownership[];
  explained: Explained;
  onChange(explained: Explained): void;
}

const ANSWERS = { ask: null, owned: true, missing: false };
const ANSWER_NAMES = Object.keys(ANSWERS) as (keyof typeof ANSWERS)[];

/** Asks once for each mark what it means, in place of once for each unit that has it. */
export function Marks({ marks, explained, onChange }: MarksProps): ReactNode {
  function questionOf(mark: Ownership): ReactNode {
    const key = markKeyOf(mark);
    const isOwned = explained.has(key) ? explained.get(key) : mark.isOwned;
    return (
      <Select
        key={key}
        label={t('import.markMeans', markValuesOf(mark))}
        value={ANSWER_NAMES.find((name) => ANSWERS[name] === isOwned) ?? 'ask'}
        options={ANSWER_NAMES.map((name) => [name, t(`import.means.${name}`)])}
        onChange={(name) => onChange(new Map(explained).set(key, ANSWERS[name]))}
      />
    );
  }
  return marks.length > 0 && <div className={styles.marks}>{marks.slice(0, MOST_SHOWN).map(questionOf)}</div>;
}
