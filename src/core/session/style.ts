import * as v from 'valibot';
import { artIdSchema, nameSchema } from '../roster/character.ts';
import { LANGUAGES } from './languages.ts';

export const THEMES = ['wanted', 'esports', 'lower-third'] as const;
export type Theme = (typeof THEMES)[number];

export const POSITIONS = [
  'top-left',
  'top',
  'top-right',
  'left',
  'center',
  'right',
  'bottom-left',
  'bottom',
  'bottom-right',
] as const;

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

export const SMALLEST_SCALE = 0.25;
export const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;

/** A source may be smaller than OBS's canvas, so the dimming fades out before its edges unless it is `full`. */
export const DIMMINGS = ['soft', 'full', 'off'] as const;

/** The moments that have a sound. */
export const CUES = ['tick', 'stars', 'BF', 'EX', 'won', 'lost'] as const;
export type Cue = (typeof CUES)[number];

const colorSchema = v.optional(v.nullable(v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/))), null);

/** What release 1's style had. */
export const basicStyleSchema = v.object({
  theme: v.picklist(THEMES),
  position: v.picklist(POSITIONS),
  /** 1 fills the source. */
  scale: between(SMALLEST_SCALE, 1),
  names: v.picklist(['en', 'ja']),
  /** 0 never hides. */
  hideAfterSeconds: between(0, 600),
  reducedMotion: v.boolean(),
  sound: v.picklist(['off', 'page', 'overlay']),
  volume: between(0, 1),
  progressStrip: v.boolean(),
});

/** The rest has defaults, as a record or a backup may have been written without it. */
export const styleSchema = v.object({
  ...basicStyleSchema.entries,
  /** Of the overlay's words. The units' are in `names`. */
  language: v.optional(v.picklist(LANGUAGES), 'en'),
  /** 0 never parks. */
  parkAfterSeconds: v.optional(between(0, 600), 0),
  parkCorner: v.optional(v.picklist(CORNERS), 'top-right'),
  /** Of the game, while a draw plays. */
  dimming: v.optional(v.picklist(DIMMINGS), 'soft'),
  /** Null leaves the theme's own: the color of trim and lettering, and that of the ground behind them. */
  accent: colorSchema,
  ground: colorSchema,
  /** The streamer's own, on the card's back: as a logo in its middle, or over all of it. */
  backImage: v.optional(v.nullable(artIdSchema), null),
  backFit: v.optional(v.picklist(['logo', 'full']), 'logo'),
  hidesTerms: v.optional(v.boolean()),
  sounds: v.optional(v.record(v.picklist(CUES), artIdSchema), {}),
});
export type Style = v.InferOutput<typeof styleSchema>;

/** The lower third stays low, and leaves the game alone. */
export const dimsGame = ({ dimming, theme }: Pick<Style, 'dimming' | 'theme'>): boolean =>
  dimming !== 'off' && theme !== 'lower-third';

/** Styles saved by name. An overlay's link can choose one. */
export const looksSchema = v.array(v.object({ name: nameSchema, style: styleSchema }));

export const DEFAULT_STYLE: Style = {
  theme: 'wanted',
  position: 'center',
  scale: 1,
  names: 'en',
  hideAfterSeconds: 0,
  reducedMotion: false,
  sound: 'off',
  volume: 0.6,
  progressStrip: true,
  language: 'en',
  parkAfterSeconds: 12,
  parkCorner: 'top-right',
  dimming: 'soft',
  accent: null,
  ground: null,
  backImage: null,
  backFit: 'logo',
  sounds: {},
};
