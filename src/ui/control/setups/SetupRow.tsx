import { atom, useAtom } from 'jotai';
import type { ReactElement } from 'react';
import { formatBytes } from '../../../io/messages/formats.ts';
import { t } from '../../../io/messages/t.ts';
import type { Setup } from '../../../io/transport/relay/setups.ts';
import { ConfirmButton } from '../kit/ConfirmButton.tsx';
import { NameForm } from '../kit/NameForm.tsx';
import { Described } from './Described.tsx';
import { whenOf } from './words.ts';
import styles from './setups.module.css';

/** The names that are being typed, by session. They outlast the dialog, so that Escape discards none. */
const typedAtom = atom<Record<string, string | null>>({});

interface SetupRowProps {
  setup: Setup;
  name: string;
  isOpen: boolean;
  onOpen(): void;
  /** Calls `onDone` unless the name is refused. */
  onRename(name: string, onDone: () => void): void;
  onDelete(): void;
}

export function SetupRow({ setup, name, isOpen, onOpen, onRename, onDelete }: SetupRowProps): ReactElement {
  const [allTyped, setAllTyped] = useAtom(typedAtom);
  const { session, usedAt, rosters, draws, bytes } = setup;
  const typed = allTyped[session] ?? null;
  const setTyped = (text: string | null): void => setAllTyped((all) => ({ ...all, [session]: text }));

  if (typed !== null) {
    return (
      <NameForm
        label={t('setups.name')}
        name={typed}
        submitLabel={t('rosters.saveName')}
        onChange={setTyped}
        onSubmit={() => onRename(typed, () => setTyped(null))}
        onCancel={() => setTyped(null)}
      />
    );
  }

  const facts = [
    ...(usedAt > 0 ? [t('setups.lastUsed', { time: whenOf(usedAt) })] : []),
    t('setups.rosters', { rosters }),
    t('setups.draws', { draws }),
    formatBytes(bytes),
  ];
  return (
    <>
      <Described title={name} facts={facts} />
      <div className="row">
        {isOpen ? (
          <b className={styles.mark}>{t('setups.isOpen')}</b>
        ) : (
          <button type="button" className="button" onClick={onOpen}>
            {t('setups.open')}
          </button>
        )}
        <button type="button" className="button" onClick={() => setTyped(name)}>
          {t('rosters.rename')}
        </button>
        <ConfirmButton isQuiet label={t('common.delete')} question={t('setups.confirmDelete')} onConfirm={onDelete} />
      </div>
    </>
  );
}
