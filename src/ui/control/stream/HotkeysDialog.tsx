import { Fragment, type ReactElement } from 'react';
import { Dialog } from '../kit/Dialog.tsx';
import { HOTKEYS } from './useHotkeys.ts';
import styles from './HotkeysDialog.module.css';

const GRID_KEYS = [
  { key: '←↑↓→', label: 'Move in the grid' },
  { key: 'P', label: 'Pin the grid’s card' },
];

export default function HotkeysDialog(): ReactElement {
  return (
    <Dialog title="Hotkeys">
      <dl className={styles.keys}>
        {[...HOTKEYS, ...GRID_KEYS].map(({ key, label }) => (
          <Fragment key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{label}</dd>
          </Fragment>
        ))}
      </dl>
      <p className="hint">They work while this page has the focus. From inside a game, use Remote control.</p>
    </Dialog>
  );
}
