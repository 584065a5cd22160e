import CUP from 'game-icon:trophy-cup';
import type { ReactElement } from 'react';

export function Cup(): ReactElement {
  return (
    <svg viewBox="0 0 512 512" aria-hidden>
      <path d={CUP} />
    </svg>
  );
}
