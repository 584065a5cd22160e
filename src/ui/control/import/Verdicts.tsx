import type { ReactElement } from 'react';
import type { Verdict } from '../../../core/import/judgeRows.ts';
import { Section } from '../kit/Dialog.tsx';
import { useGrowingList } from '../kit/useGrowingList.tsx';
import type { Preview } from './readSource.ts';
import rows from '../kit/rows.module.css';

/** What needs attention comes first. */
const HEADINGS: [Verdict['kind'], string][] = [
  ['problem', 'Problems'],
  ['unclear', 'Not guessed'],
  ['new', 'New'],
  ['matched', 'Matched'],
];
const MOST_OPTIONS = 100;

interface VerdictsProps {
  preview: Preview;
  picks: ReadonlyMap<number, string>;
  onPick(line: number, id: string): void;
}

function wordsOf(verdict: Verdict): [main: string, detail: string] {
  if (verdict.kind === 'problem') return [verdict.message, ''];
  if (verdict.kind === 'unclear')
    return [
      `“${verdict.text}” is not an exact name.`,
      `it fits ${verdict.options.length}; choose one, or it is left out`,
    ];
  if (verdict.kind === 'new') return [verdict.details.name, `${verdict.details.color} ${verdict.details.class}`];
  const changes = Object.entries(verdict.changes).map(([field, value]) => `${field} ${value}`);
  return [verdict.character.name, changes.length > 0 ? `the list differs: ${changes.join(', ')}` : ''];
}

function Group({
  kind,
  heading,
  preview: { verdicts, unit },
  picks,
  onPick,
}: VerdictsProps & { kind: Verdict['kind']; heading: string }): ReactElement | null {
  const own = verdicts.filter((verdict) => verdict.kind === kind);
  const { shown, more } = useGrowingList(own, 50);
  if (own.length === 0) return null;
  return (
    <Section title={`${heading} (${own.length.toLocaleString('en')})`}>
      <ul className={rows.rows} aria-label={heading}>
        {shown.map((verdict) => {
          const { line } = verdict;
          const [main, detail] = wordsOf(verdict);
          return (
            <li key={line}>
              <span className={rows.text}>
                <span className="hint">{`${unit} ${line}${detail && ` · ${detail}`} `}</span>
                <b className={kind === 'problem' ? 'error' : undefined}>{main}</b>
              </span>
              {verdict.kind === 'unclear' && (
                <select
                  className="field"
                  aria-label={`Character for ${verdict.text}`}
                  value={picks.get(line) ?? ''}
                  onChange={({ target }) => onPick(line, target.value)}
                >
                  <option value="">Leave it out</option>
                  {verdict.options.slice(0, MOST_OPTIONS).map(({ id, name }) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
                </select>
              )}
            </li>
          );
        })}
      </ul>
      {more}
    </Section>
  );
}

export function Verdicts(props: VerdictsProps): ReactElement[] {
  return HEADINGS.map(([kind, heading]) => <Group key={kind} kind={kind} heading={heading} {...props} />);
}
