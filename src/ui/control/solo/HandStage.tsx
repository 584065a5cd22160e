import { useAtomValue } from 'jotai';
import type { ReactElement, ReactNode } from 'react';
import { t } from '../../../io/messages/t.ts';
import { unitName } from '../../../io/messages/unitName.ts';
import { ActionButton } from '../actions/ActionButton.tsx';
import { settledCardsAtom } from '../actions/settledCards.ts';
import { StageFrame } from '../draw/StageFrame.tsx';
import { DrawNote } from './DrawNote.tsx';
import { ResultDisplay } from './ResultDisplay.tsx';

/** A screen reader hears the result once, and none of the steps. */
function Announcement(): ReactElement {
  const [first, second] = useAtomValue(settledCardsAtom).map((card) => unitName(card));
  return (
    <p className="for-readers" role="status">
      {first && (second ? t('draw.announceTwo', { first, second }) : t('draw.announceOne', { first }))}
    </p>
  );
}

/** The stage of the streamer's own seat. `children` stand beside the note under it. */
export function HandStage({ canDraw = true, children }: { canDraw?: boolean; children?: ReactNode }): ReactElement {
  const buttons = (
    <>
      <ActionButton action="randomize" className="gold">
        {t('action.randomize')}
      </ActionButton>
      <ActionButton action="multi-randomize" className="paper">
        {t('action.multi-randomize')}
      </ActionButton>
    </>
  );
  const note = (
    <>
      {children}
      <DrawNote />
    </>
  );
  return (
    <>
      <StageFrame buttons={canDraw && buttons} note={canDraw && note}>
        <ResultDisplay />
      </StageFrame>
      <Announcement />
    </>
  );
}
