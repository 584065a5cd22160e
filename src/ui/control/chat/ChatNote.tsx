import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { t } from '../../../io/messages/t.ts';
import { usePage } from '../page.ts';
import { chatSummaryAtom } from './chatState.ts';

/** Under the draw buttons, while chat is on. */
export function ChatNote(): ReactElement {
  const { perform } = usePage();
  return (
    <>
      <span className="hint">{useAtomValue(chatSummaryAtom)}</span>
      <button type="button" className="button" onClick={() => perform('start-vote')}>
        {t('draw.startVote')}
      </button>
    </>
  );
}
