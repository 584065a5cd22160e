import type { ReactElement } from 'react';
import { COLORS } from '../../core/roster/character.ts';
import { cssVariables, elementVariables } from '../common/cssVariables.ts';
import styles from './Confetti.module.css';

/** How long it falls. */
export const CONFETTI_MS = 9000;

const CONFETTI = COLORS.flatMap((color, row) =>
  Array.from({ length: 28 }, (_, column) => {
    const index = column * COLORS.length + row;
    return {
      ...elementVariables(color),
      ...cssVariables({ across: (index * 0.618) % 1, late: (index * 0.414) % 1, spin: ((index * 0.732) % 1) - 0.5 }),
    };
  }),
);

/** It falls through its positioned parent, once. */
export function Confetti(): ReactElement[] {
  return CONFETTI.map((style, index) => <i key={index} className={styles.piece} style={style} />);
}
