import { useSetAtom } from 'jotai';
import { useState, type ReactElement } from 'react';
import { dialogAtom } from '../dialogs.tsx';
import { Dialog } from '../kit/Dialog.tsx';

export default function PasteDialog(): ReactElement {
  const setDialog = useSetAtom(dialogAtom);
  const [text, setText] = useState('');
  const footer = (
    <button
      type="button"
      className="button gold"
      disabled={text.trim() === ''}
      onClick={() => setDialog({ name: 'import', source: { text } })}
    >
      Preview
    </button>
  );
  return (
    <Dialog title="Paste a list" footer={footer}>
      <p className="hint">
        One name a line, or cells copied from a spreadsheet. A character that is new to the randomizer also needs its
        color and class.
      </p>
      <textarea
        className="field"
        rows={10}
        aria-label="List"
        data-autofocus
        placeholder={'Gear Five Monkey D. Luffy\nFlame Emperor Sabo'}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </Dialog>
  );
}
