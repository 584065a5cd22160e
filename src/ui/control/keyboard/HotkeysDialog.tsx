import { useAtom } from 'jotai';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { t } from '../../../io/messages/t.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { DEFAULT_KEYS, HOTKEYS, keyOf, keysAtom, type Hotkey, type Keys } from './hotkeys.ts';
import { canBind, useKeyName } from './useKeyName.ts';
import styles from './HotkeysDialog.module.css';

/** A hotkey that had the key takes this one's old key. */
function rebound(keys: Keys, hotkey: Hotkey, key: string): Keys {
  const holder = HOTKEYS.find((other) => key && keys[other] === key);
  return { ...keys, ...(holder && { [holder]: keys[hotkey] }), [hotkey]: key };
}

function Row({ hotkey }: { hotkey: Hotkey }): ReactElement {
  const [keys, setKeys] = useAtom(keysAtom);
  const [isListening, setIsListening] = useState(false);
  const keyName = useKeyName(hotkey);

  function hear(event: KeyboardEvent): void {
    const { code, ctrlKey, metaKey, altKey } = event;
    const isOff = code === 'Backspace' || code === 'Delete';
    if (!isListening || ctrlKey || metaKey || altKey || !(isOff || canBind(code) || code === 'Escape')) return;
    // Escape would close the dialog too.
    event.preventDefault();
    setIsListening(false);
    if (code !== 'Escape') setKeys(rebound(keys, hotkey, isOff ? '' : keyOf(event)));
  }
  return (
    <li>
      <button
        type="button"
        aria-pressed={isListening}
        onClick={({ currentTarget }) => {
          // Safari gives a button no focus at a click.
          currentTarget.focus();
          setIsListening(!isListening);
        }}
        onBlur={() => setIsListening(false)}
        onKeyDown={hear}
      >
        <span>{t(`hotkeys.do.${hotkey}`)}</span> <kbd dir="auto">{isListening ? t('hotkeys.press') : keyName}</kbd>
      </button>
    </li>
  );
}

export function HotkeysDialog(): ReactElement {
  const [keys, setKeys] = useAtom(keysAtom);
  const footer = (
    <>
      <p className="hint">{t('hotkeys.hint')}</p>
      {HOTKEYS.some((hotkey) => keys[hotkey] !== DEFAULT_KEYS[hotkey]) && (
        <button type="button" className="button" onClick={() => setKeys(DEFAULT_KEYS)}>
          {t('hotkeys.reset')}
        </button>
      )}
    </>
  );
  return (
    <Dialog title={t('hotkeys.title')} footer={footer}>
      <p className="hint">{t('hotkeys.rebind')}</p>
      <ul className={styles.keys}>
        {HOTKEYS.map((hotkey) => (
          <Row key={hotkey} hotkey={hotkey} />
        ))}
      </ul>
    </Dialog>
  );
}
