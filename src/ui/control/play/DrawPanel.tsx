import { useAtomValue } from 'jotai';
import type { ComponentType, ReactElement } from 'react';
import { modeAtom, type FormatName } from '../../../core/play/mode.ts';
import { redemptionsAtom } from '../../../core/session/chat/rewards.ts';
import { t } from '../../../io/messages/t.ts';
import { ChallengePanel } from '../challenge/ChallengePanel.tsx';
import { RewardQueue } from '../chat/RewardQueue.tsx';
import { LobbyPanel } from '../lobby/LobbyPanel.tsx';
import { SoloPanel } from '../solo/SoloPanel.tsx';
import { ModeTabs } from './ModeTabs.tsx';
import styles from './DrawPanel.module.css';

const PANELS: Record<FormatName, ComponentType> = { solo: SoloPanel, challenge: ChallengePanel, lobby: LobbyPanel };

export function DrawPanel(): ReactElement {
  const Panel = PANELS[useAtomValue(modeAtom)];
  const hasRewards = useAtomValue(redemptionsAtom).length > 0;
  return (
    <section className={styles.panel} aria-label={t('draw.panel')}>
      <ModeTabs />
      <Panel />
      {hasRewards && <RewardQueue />}
    </section>
  );
}
