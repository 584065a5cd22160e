import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { isFaceDown } from '../../../core/draw/show.ts';
import { isChatOnAtom } from '../../../core/play/chat/settings.ts';
import { runAtom, showAtom } from '../../../core/play/run.ts';
import { ACTIONS } from '../../../core/session/actions.ts';
import { askerName } from '../../../io/messages/askerName.ts';
import { t } from '../../../io/messages/t.ts';
import { ChatNote } from '../chat/ChatNote.tsx';
import { usePage } from '../page.ts';
import { GuideOffer } from '../setup/GuideOffer.tsx';
import { RefusalNote } from './RefusalNote.tsx';

export function DrawNote(): ReactElement | null {
  const { perform, isDock } = usePage();
  const [forOne, forTwo] = [useAtomValue(ACTIONS.randomize.guard), useAtomValue(ACTIONS['multi-randomize'].guard)];
  // With a pin it is Multi-Randomize that matters, so its reason comes first.
  const refusal = forOne?.remedy === 'unpin' ? (forTwo ?? forOne) : (forOne ?? forTwo);
  const show = useAtomValue(showAtom);
  const run = useAtomValue(runAtom);
  const isChatOn = useAtomValue(isChatOnAtom);

  if (isFaceDown(show))
    return (
      <button type="button" className="button gold" onClick={() => perform('reveal')}>
        {t('action.reveal')}
      </button>
    );
  if (run?.askedBy.via === 'page') return null;
  if (run) return <span className="hint">{t('draw.askedBy', { asker: askerName(run.askedBy) })}</span>;
  if (refusal) return <RefusalNote refusal={refusal} />;
  if (isChatOn) return <ChatNote />;
  return isDock ? null : <GuideOffer />;
}
