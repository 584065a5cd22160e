import { useAtomValue, useSetAtom } from 'jotai';
import type { ReactElement } from 'react';
import { pinsAtom } from '../../../core/formats/open.ts';
import type { Refusal, Remedy } from '../../../core/refusal.ts';
import { explain, t } from '../../../io/messages/t.ts';
import { dialogAtom } from '../openDialog.ts';
import { usePage } from '../page.ts';

interface RefusalNoteProps {
  refusal: Refusal;
  /** The ways out that only one tab has. */
  remedies?: Partial<Record<Remedy, () => void>>;
}

/** Why a button is disabled, and the way out. */
export function RefusalNote({ refusal, remedies }: RefusalNoteProps): ReactElement {
  const { send, perform } = usePage();
  const setDialog = useSetAtom(dialogAtom);
  const pins = useAtomValue(pinsAtom);
  const all: RefusalNoteProps['remedies'] = {
    unpin: () => send({ type: 'unpin', ids: pins }),
    reselect: () => perform('reselect-all'),
    'clear-filters': () => perform('clear-filters'),
    'edit-roster': () => setDialog({ name: 'collection', tab: 'rosters' }),
    'edit-rules': () => setDialog({ name: 'rules' }),
    'allow-versions': () => send({ type: 'set-rules', rules: { differentPeople: false } }),
    'end-challenge': () => perform('end-challenge'),
    'deal-cards': () => send({ type: 'set-deal', name: 'cards' }),
    'call-off': () => perform('clear'),
    'end-bracket': () => perform('end-bracket'),
    ...remedies,
  };
  return (
    <>
      <span className="hint">{explain(refusal)}</span>
      {refusal.remedy && (
        <button type="button" className="button" onClick={all[refusal.remedy]}>
          {t(`remedy.${refusal.remedy}`)}
        </button>
      )}
    </>
  );
}
