import type { ReactElement } from 'react';
import { t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { ActionButton } from '../actions/ActionButton.tsx';
import { useKeyName } from '../keyboard/useKeyName.ts';

export function OutcomeButtons(): ReactElement {
  const [wonKey, lostKey] = [useKeyName('won'), useKeyName('lost')];
  return (
    <>
      <ActionButton action="won" hint={t('challenge.wonHint', { key: wonKey })}>
        <Icon name="check" /> {t('action.won')}
      </ActionButton>
      <ActionButton action="lost" hint={t('challenge.lostHint', { key: lostKey })}>
        <Icon name="close" /> {t('action.lost')}
      </ActionButton>
    </>
  );
}
