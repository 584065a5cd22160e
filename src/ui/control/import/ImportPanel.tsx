import { useSetAtom } from 'jotai';
import { useCallback, useState, type ReactElement } from 'react';
import type { Table } from '../../../core/import/table.ts';
import { LIMITS } from '../../../core/limits.ts';
import { catalogAtom, type Catalog } from '../../../core/roster/library.ts';
import { readList } from '../../../io/files/readList.ts';
import { readListFile, type FileChoices, type ListFile } from '../../../io/files/readListFile.ts';
import { explain, t } from '../../../io/messages/t.ts';
import { Panel } from '../kit/Dialog.tsx';
import { ErrorLine } from '../kit/ErrorLine.tsx';
import { Input, Select } from '../kit/fields.tsx';
import { useJob } from '../kit/useJob.tsx';
import { collectionAtom, type ImportSource } from '../openDialog.ts';
import { usePage } from '../page.ts';
import { Columns } from './Columns.tsx';
import { Preview } from './Preview.tsx';
import styles from './Import.module.css';

/** What Excel saves in, on Western, Japanese and other systems. */
const ENCODINGS = [
  'UTF-8',
  'windows-1252',
  'Shift_JIS',
  'UTF-16LE',
  'macintosh',
  'windows-1251',
  'windows-1256',
  'GBK',
  'Big5',
  'EUC-KR',
  'EUC-JP',
];

async function readSource(source: ImportSource, choices: FileChoices, catalog: Catalog): Promise<ListFile> {
  if ('text' in source) return { table: readList(source.text, catalog) };
  const { table, ...facts } = await readListFile(source.file, choices, catalog);
  return { ...facts, table: { ...table, title: table.title ?? source.file.name.replace(/\.\w+$/, '') } };
}

/** Reads a source into a table, and lets the user say how. */
export function ImportPanel({ source }: { source: ImportSource }): ReactElement {
  const { store } = usePage().client;
  const change = useSetAtom(collectionAtom);
  const [choices, setChoices] = useState<FileChoices>({});
  const [reassigned, setReassigned] = useState<Table>();
  const [typedName, setTypedName] = useState<string>();
  const {
    result: read,
    error,
    progress,
  } = useJob(useCallback(() => readSource(source, choices, store.get(catalogAtom)), [source, choices, store]));
  const table = read && (reassigned ?? read.table);
  const name = typedName ?? (table?.title || t('import.defaultName')).slice(0, LIMITS.nameLength);
  const encoding = choices.encoding ?? read?.encoding;
  const isEncodingInDoubt =
    choices.encoding ??
    (!encoding?.startsWith('UTF') || table?.lines.some(({ cells }) => cells.join('').includes('\ufffd')));

  function choose(choice: FileChoices): void {
    setChoices({ ...choices, ...choice });
    setReassigned(undefined);
  }
  const cancel = (
    <button type="button" className="button" onClick={() => change({ source: undefined })}>
      {t('common.cancel')}
    </button>
  );
  const settings = (
    <div className={styles.settings}>
      {table && <Input label={t('import.name')} value={name} onChange={setTypedName} />}
      {read?.sheet && read.sheets && read.sheets.length > 1 && (
        <Select
          label={t('import.sheet')}
          value={read.sheet}
          options={read.sheets.map((sheet) => [sheet, sheet])}
          onChange={(sheet) => choose({ sheet })}
        />
      )}
      {encoding && isEncodingInDoubt && (
        <Select
          label={t('import.encoding')}
          value={encoding}
          options={[...new Set([encoding, ...ENCODINGS])].map((label) => [label, label])}
          onChange={(chosen) => choose({ encoding: chosen })}
        />
      )}
      {table && table.fields.length > 1 && (
        <Columns table={table} onChange={(fields) => setReassigned({ ...table, fields })} />
      )}
    </div>
  );

  if (!table) {
    return (
      <Panel footer={cancel}>
        {progress}
        <ErrorLine text={error} />
        {settings}
      </Panel>
    );
  }
  return (
    <Preview table={table} name={name} cancel={cancel}>
      {settings}
      {table.notes.map((note) => (
        <p key={note.code} className="hint">
          {explain(note)}
        </p>
      ))}
    </Preview>
  );
}
