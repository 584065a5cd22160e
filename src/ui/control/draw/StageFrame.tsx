import type { ReactElement, ReactNode } from 'react';
import { UndoBar } from '../actions/UndoBar.tsx';
import { usePage } from '../page.ts';
import { SaveButtons } from '../takeaway/SaveButtons.tsx';
import styles from './StageFrame.module.css';

interface StageFrameProps {
  /** What draws. */
  buttons: ReactNode;
  /** The line under them: why one is disabled and the way out, or the next thing to do. */
  note: ReactNode;
  isLobby?: boolean;
  children: ReactNode;
}

/** The stage with its buttons, the same in every tab. */
export function StageFrame({ buttons, note, isLobby = false, children }: StageFrameProps): ReactElement {
  const { isDock } = usePage();
  return (
    <div className={styles.frame} data-lobby={isLobby}>
      <div className={styles.stage}>{children}</div>
      <div className={styles.buttons}>{buttons}</div>
      <div className={styles.undo}>
        <UndoBar />
      </div>
      <div className={styles.save}>{!isDock && <SaveButtons />}</div>
      <div className={`row ${styles.note}`}>{note}</div>
    </div>
  );
}
