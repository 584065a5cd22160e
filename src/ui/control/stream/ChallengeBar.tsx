import type { ReactElement } from 'react';
import type { Progress } from '../../../core/record/record.ts';
import { outcomeBlockerAtom } from '../../../core/stream/challengeCommands.ts';
import { Icon } from '../../common/Icon.tsx';
import { Celebration } from '../../stage/Celebration.tsx';
import { ProgressStrip } from '../../stage/ProgressStrip.tsx';
import { ActionButton } from '../draw/ActionButton.tsx';
import { usePrefersCalm } from '../kit/usePrefersCalm.ts';
import { usePage } from '../page.ts';
import styles from './ChallengeBar.module.css';

export default function ChallengeBar({ progress }: { progress: Progress }): ReactElement {
  const isCalm = usePrefersCalm();
  return (
    <div className={styles.challenge}>
      <div className={`row ${styles.bar}`}>
        <ProgressStrip progress={progress} />
        <div className={`row ${styles.outcomes}`}>
          <ActionButton action="won" blockerAtom={outcomeBlockerAtom} hint="The match was won (W)">
            <Icon name="check" /> Won
          </ActionButton>
          <ActionButton action="lost" blockerAtom={outcomeBlockerAtom} hint="The match was lost (L)">
            <Icon name="close" /> Lost
          </ActionButton>
        </div>
      </div>
      <Celebration progress={progress} clock={usePage().clock} isCalm={isCalm} />
    </div>
  );
}
