import type { CSSProperties } from 'react';
import type { Color } from '../../core/roster/character.ts';
import { ELEMENTS } from '../../scene/palette.ts';

/** `{unit: '3px'}` as the inline style `--unit: 3px`. */
export const cssVariables = (values: Record<string, string | number>): CSSProperties =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));

/** Sets `--light`, `--main` and `--deep`. */
export const elementVariables = (color: Color): CSSProperties => cssVariables({ ...ELEMENTS[color] });
