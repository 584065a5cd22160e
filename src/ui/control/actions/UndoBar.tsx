import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { nextStepAtoms, type Direction } from '../../../core/session/undo.ts';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { commandName } from '../commandName.ts';
import { ActionButton } from './ActionButton.tsx';

const useHint = (direction: Direction): string =>
  t(`draw.${direction}Hint`, { what: commandName(useAtomValue(nextStepAtoms[direction])?.type) });

export function UndoBar(): ReactElement {
  return (
    <>
      <ActionButton action="undo" hint={useHint('undo')}>
        <Icon name="undo" /> {t('action.undo')}
      </ActionButton>
      <ActionButton action="redo" className="icon" label={t('action.redo')} hint={useHint('redo')}>
        <Icon name="redo" />
      </ActionButton>
      <ActionButton action="clear" className="icon" label={t('action.clear')} hint={t('draw.clearHint')}>
        <Icon name="eraser" />
      </ActionButton>
    </>
  );
}
