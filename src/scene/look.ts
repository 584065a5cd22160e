import type { CharacterClass, Color } from '../core/roster/character.ts';
import type { Style } from '../core/session/style.ts';
import type { Compact } from './layout.ts';
import { GOLD, type ElementColors } from './palette.ts';

/** All that decides how a card is painted. */
export type Look = Pick<Style, 'theme' | 'names' | 'accent' | 'ground' | 'backImage' | 'backFit' | 'dimming'> & {
  /** The scene has no catalogue. */
  traitWords: Record<Color | CharacterClass | 'anyColor' | 'anyClass', string>;
  compact?: Compact | undefined;
};

const STEEL: ElementColors = { light: '#ffffff', main: '#b9c6dc', deep: '#56627a' };
const BRONZE: ElementColors = { light: '#a8825a', main: '#5e3d22', deep: '#24130a' };
const IRON: ElementColors = { light: '#93a1bb', main: '#4a5670', deep: '#1a2030' };

const LEAST_LIGHTNESS = 0.5;

export const channelsOf = (hex: string): number[] => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** A color moved toward white or, by a negative share, toward black. */
function shade(hex: string, share: number): string {
  const moved = channelsOf(hex).map((value) => Math.round(value + ((share > 0 ? 255 : 0) - value) * Math.abs(share)));
  return `#${moved.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

const shadesOf = (main: string): ElementColors => ({ light: shade(main, 0.6), main, deep: shade(main, -0.55) });

/** Dark lettering stands on the trim, and the trim on a dark ground, so a dark accent is made lighter. */
function legible(hex: string): string {
  const [red = 0, green = 0, blue = 0] = channelsOf(hex);
  const lightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
  return shade(hex, Math.max(0, (LEAST_LIGHTNESS - lightness) / (1 - lightness + 0.001)));
}

export interface LookColors {
  /** Of lettering and lines, and of the ground behind them. */
  trim: ElementColors;
  ground: ElementColors;
  /** Of a back that tells nothing yet. Unless the streamer has chosen so, it is never gold, which is a BF's tell. */
  backTrim: ElementColors;
  /** The frame of a card that has only stars. */
  plainMetal: ElementColors;
}

export function colorsOf({ theme, accent, ground }: Pick<Style, 'theme' | 'accent' | 'ground'>): LookColors {
  const [isPoster, own] = [theme === 'wanted', accent ? shadesOf(legible(accent)) : null];
  return {
    trim: own ?? (isPoster ? GOLD : STEEL),
    ground: shadesOf(ground ?? (isPoster ? '#1c3a7c' : '#1f2942')),
    backTrim: own ?? STEEL,
    plainMetal: isPoster ? BRONZE : IRON,
  };
}
