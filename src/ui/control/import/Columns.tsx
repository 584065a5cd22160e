import type { ReactElement } from 'react';
import type { Table } from '../../../core/import/table.ts';
import { FIELDS } from '../../../core/import/vocabulary.ts';
import { t } from '../../../io/messages/t.ts';
import styles from './Import.module.css';

const SAMPLE_LINES = 3;
const SHARED: Table['fields'] = ['name', 'traits', 'owned', 'missing'];

/** What each column is read as. In one list, a field leaves the column that had it, unless several can have it. */
export function Columns({ table, onChange }: { table: Table; onChange(fields: Table['fields']): void }): ReactElement {
  const { headings, fields, lines } = table;
  function assign(place: number, value: string): void {
    const field = FIELDS.find((known) => known === value) ?? null;
    const isShared = SHARED.includes(field) || fields.indexOf('name') !== fields.lastIndexOf('name');
    onChange(fields.map((other, index) => (index === place ? field : other === field && !isShared ? null : other)));
  }
  return (
    <fieldset className={styles.columns} aria-label={t('import.columns')}>
      {fields.map((field, place) => {
        const heading = headings[place] || t('import.column', { number: place + 1 });
        const sample = lines.flatMap(({ cells }) => cells[place] || []).slice(0, SAMPLE_LINES);
        return (
          sample.length > 0 && (
            <label key={place}>
              <span>
                <b>{heading}</b> {sample.join(', ')}
              </span>
              <select
                className="field"
                aria-label={t('import.readAs', { heading })}
                data-ignored={!field}
                value={field ?? ''}
                onChange={({ target }) => assign(place, target.value)}
              >
                <option value="">{t('import.field.ignored')}</option>
                {FIELDS.map((option) => (
                  <option key={option} value={option}>
                    {t(`import.field.${option}`)}
                  </option>
                ))}
              </select>
            </label>
          )
        );
      })}
    </fieldset>
  );
}
