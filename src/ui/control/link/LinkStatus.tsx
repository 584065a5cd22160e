import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { linkStatusAtom, type LinkStatus as Status } from '../../../io/sync/status.ts';
import { usesFirebase } from '../../../io/transport/configured.ts';
import styles from './LinkStatus.module.css';

const TEXTS: Record<Status, [label: string, advice?: string]> = {
  idle: ['No overlay yet'],
  connecting: ['Connecting…'],
  overlay: ['Overlay connected'],
  'no-overlay': ['No overlay open'],
  offline: [
    'Offline',
    usesFirebase
      ? 'The overlay catches up when the connection is back.'
      : 'Start the randomizer’s program again, and the overlay catches up.',
  ],
  refused: ['Link not accepted', 'It belongs to another browser. Reset it under “OBS dock and links”.'],
  retired: ['Link was reset'],
  'no-relay': [
    'No overlay on this site',
    'Draws work here, but OBS needs the randomizer run on your PC, or a site set up with Firebase.',
  ],
};

export function LinkStatus(): ReactElement {
  const status = useAtomValue(linkStatusAtom);
  const [label, advice] = TEXTS[status];
  return (
    <p className={styles.status} data-status={status} aria-live="polite">
      <b>{label}</b>
      {advice && <span className="hint">{advice}</span>}
    </p>
  );
}
