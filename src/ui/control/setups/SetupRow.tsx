import { useState, type FormEvent, type ReactElement } from 'react';
import { formatBytes } from '../../../io/messages/formats.ts';
import { t } from '../../../io/messages/t.ts';
import type { Setup } from '../../../io/transport/relay/setups.ts';
import { ConfirmButton } from '../kit/ConfirmButton.tsx';
import { Input } from '../kit/fields.tsx';
import { setupName, whenOf } from './words.ts';
import styles from '../kit/rows.module.css';

interface SetupRowProps {
  setup: Setup;
  isOpen: boolean;
  onOpen(): void;
  /** Calls `onDone` unless the name is refused. */
  onRename(name: string, onDone: () => void): void;
  onDelete(): void;
}

export function SetupRow({ setup, isOpen, onOpen, onRename, onDelete }: SetupRowProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const { usedAt, rosters, draws, bytes } = setup;

  if (typed !== null) {
    const submit = (event: FormEvent): void => {
      event.preventDefault();
      onRename(typed, () => setTyped(null));
    };
    return (
      <form className="row ends grow" onSubmit={submit}>
        <Input
          label={t('setups.name')}
          autoFocus
          value={typed}
          onFocus={({ target }) => target.select()}
          onChange={setTyped}
        />
        <button type="submit" className="button gold">
          {t('rosters.saveName')}
        </button>
        <button type="button" className="button" onClick={() => setTyped(null)}>
          {t('common.cancel')}
        </button>
      </form>
    );
  }

  const facts = [
    usedAt > 0 && t('setups.lastUsed', { time: whenOf(usedAt) }),
    t('setups.contents', { rosters, draws }),
    formatBytes(bytes),
  ];
  return (
    <>
      <div className={styles.text}>
        <b>
          <bdi>{setupName(setup)}</bdi>
        </b>
        <span className="hint">{facts.filter(Boolean).join(' · ')}</span>
      </div>
      <div className="row">
        {isOpen ? (
          <b className={styles.mark}>{t('setups.isOpen')}</b>
        ) : (
          <button type="button" className="button" onClick={onOpen}>
            {t('setups.open')}
          </button>
        )}
        <button type="button" className="button" onClick={() => setTyped(setupName(setup))}>
          {t('rosters.rename')}
        </button>
        <ConfirmButton isQuiet label={t('common.delete')} question={t('setups.confirmDelete')} onConfirm={onDelete} />
      </div>
    </>
  );
}
