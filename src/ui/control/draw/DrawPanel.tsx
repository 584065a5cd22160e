import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { challengeAtom } from '../../../core/play/challenge.ts';
import { modeAtom } from '../../../core/play/mode.ts';
import { redemptionsAtom } from '../../../core/session/chat/rewards.ts';
import { t } from '../../../io/messages/t.ts';
import { unitName } from '../../../io/messages/unitName.ts';
import { ChallengePanel } from '../challenge/ChallengePanel.tsx';
import { RewardQueue } from '../chat/RewardQueue.tsx';
import { LobbyPanel } from '../lobby/LobbyPanel.tsx';
import { ActionButton } from './ActionButton.tsx';
import { DrawNote } from './DrawNote.tsx';
import { ModeTabs } from './ModeTabs.tsx';
import { ResultDisplay } from './ResultDisplay.tsx';
import { settledCardsAtom } from './settledCards.ts';
import { StageFrame } from './StageFrame.tsx';
import styles from './DrawPanel.module.css';

/** A screen reader hears the result once, and none of the steps. */
function Announcement(): ReactElement {
  const [first, second] = useAtomValue(settledCardsAtom).map((card) => unitName(card));
  return (
    <p className="for-readers" role="status">
      {first && (second ? t('draw.announceTwo', { first, second }) : t('draw.announceOne', { first }))}
    </p>
  );
}

function DrawButtons(): ReactElement {
  return (
    <>
      <ActionButton action="randomize" className="gold">
        {t('action.randomize')}
      </ActionButton>
      <ActionButton action="multi-randomize" className="paper">
        {t('action.multi-randomize')}
      </ActionButton>
    </>
  );
}

export function DrawPanel(): ReactElement {
  const mode = useAtomValue(modeAtom);
  const canDraw = useAtomValue(challengeAtom) !== null || mode === 'solo';
  const hasRewards = useAtomValue(redemptionsAtom).length > 0;
  return (
    <section className={styles.panel} aria-label={t('draw.panel')}>
      <ModeTabs />
      {mode === 'lobby' ? (
        <LobbyPanel />
      ) : (
        <>
          <StageFrame buttons={canDraw && <DrawButtons />} note={canDraw && <DrawNote />}>
            <ResultDisplay />
          </StageFrame>
          <Announcement />
          {mode === 'challenge' && <ChallengePanel />}
        </>
      )}
      {hasRewards && <RewardQueue />}
    </section>
  );
}
