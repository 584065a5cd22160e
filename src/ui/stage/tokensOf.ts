import type { CSSProperties } from 'react';
import type { Style } from '../../core/session/style.ts';
import { colorsOf } from '../../scene/look.ts';
import { cssVariables } from '../common/cssVariables.ts';

/** The streamer's colors take the place of the page's gold and navy. */
export function tokensOf(style: Style): CSSProperties {
  const { trim, ground } = colorsOf(style);
  return cssVariables({
    ...(style.accent && { 'gold-light': trim.light, gold: trim.main, 'gold-deep': trim.main }),
    ...(style.ground && { night: ground.deep, raised: ground.deep, sea: ground.main, 'sea-deep': ground.deep }),
  });
}
