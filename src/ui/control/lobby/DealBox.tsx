import { useAtomValue } from 'jotai';
import type { ComponentType, ReactElement } from 'react';
import { dealNameAtom } from '../../../core/play/deal.ts';
import type { DealName } from '../../../core/play/match.ts';
import { DealSelect } from '../rules/DealSelect.tsx';
import { DraftSettings } from './draft/DraftSettings.tsx';
import styles from './Lobby.module.css';

const SETTINGS: Partial<Record<DealName, ComponentType>> = { draft: DraftSettings };

export function DealBox(): ReactElement {
  const Settings = SETTINGS[useAtomValue(dealNameAtom)];
  return (
    <div className={`${styles.box} ${styles.half}`}>
      <DealSelect />
      {Settings && <Settings />}
    </div>
  );
}
