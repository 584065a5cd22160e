import { atom, useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { LIMITS } from '../../../core/limits.ts';
import { catalogAtom } from '../../../core/roster/library.ts';
import { historySlice } from '../../../core/stream/history.ts';
import { csvFile, historyCsv } from '../../../io/files/csv.ts';
import { download } from '../../../io/files/download.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { useGrowingList } from '../kit/useGrowingList.tsx';
import { usePage } from '../page.ts';
import styles from '../kit/rows.module.css';

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The history under today's names. */
const entriesAtom = atom((get) =>
  get(historySlice.atom).map((entry) => ({
    ...entry,
    cards: entry.cards.map(({ id, name }) => ({ id, name: get(catalogAtom).get(id)?.name ?? name })),
  })),
);

export default function HistoryDialog(): ReactElement {
  const { isDock } = usePage();
  const entries = useAtomValue(entriesAtom);
  const { shown, more } = useGrowingList(entries, 100);
  const footer = (
    <>
      <p className="hint">The latest {LIMITS.historyEntries.toLocaleString('en')} draws are kept.</p>
      {!isDock && (
        <button
          type="button"
          className="button"
          disabled={entries.length === 0}
          onClick={() => download(csvFile(historyCsv(entries)), 'opbr-history.csv')}
        >
          Export CSV
        </button>
      )}
    </>
  );

  return (
    <Dialog title="History" footer={footer}>
      {entries.length === 0 && <p>No draws yet.</p>}
      <ul className={styles.rows} aria-label="Draws">
        {shown.map(({ id, at, requestedBy, cards, outcome, votedFor }) => (
          <li key={id}>
            <div className={styles.text}>
              {cards.map((card) => (
                <b key={card.id} className={cards.length > 1 ? styles.bulleted : undefined}>
                  {card.name}
                  {card.id === votedFor && ' (chat’s choice)'}
                </b>
              ))}
              <span className="hint">
                {TIME.format(at)} · {requestedBy ?? 'You'}
              </span>
            </div>
            {outcome && (
              <b style={{ color: outcome === 'won' ? 'var(--good)' : 'var(--bad)' }}>
                {outcome === 'won' ? 'Won' : 'Lost'}
              </b>
            )}
          </li>
        ))}
      </ul>
      {more}
    </Dialog>
  );
}
