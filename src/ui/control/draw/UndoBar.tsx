import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { clearBlockerAtom } from '../../../core/table/tableCommands.ts';
import { undoSlice } from '../../../core/undo/change.ts';
import { redoBlockerAtom, undoBlockerAtom } from '../../../core/undo/undo.ts';
import { Icon } from '../../common/Icon.tsx';
import { ActionButton } from './ActionButton.tsx';
import styles from './DrawPanel.module.css';

export function UndoBar({ className = '' }: { className?: string | undefined }): ReactElement {
  const { past, future } = useAtomValue(undoSlice.atom);
  return (
    <div className={`${styles.undoBar} ${className}`}>
      <ActionButton action="undo" blockerAtom={undoBlockerAtom} hint={`Take back the last ${past[0]?.label}`}>
        <Icon name="undo" /> Undo
      </ActionButton>
      <ActionButton action="redo" blockerAtom={redoBlockerAtom} hint={`Bring back the ${future[0]?.label}`}>
        <Icon name="redo" /> Redo
      </ActionButton>
      <ActionButton action="clear" blockerAtom={clearBlockerAtom} hint="Take the cards off the page and the overlay">
        Clear
      </ActionButton>
    </div>
  );
}
