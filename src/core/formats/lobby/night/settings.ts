import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand, fieldsOf } from '../../../command.ts';
import { rulesAtom } from '../../../draw/rules.ts';
import { LOBBY_SIZE, TEAMS } from '../../../draw/seats.ts';
import { LIMITS } from '../../../limits.ts';
import { refuse } from '../../../refusal.ts';
import { countSchema } from '../../../schemas.ts';
import { defineSlice } from '../../../slice.ts';

export const ROTATIONS = ['all', 'losers', 'after'] as const;

const settingsSchema = v.object({
  /** Which viewers give up their seats at Next match. With `after`, those who have played `matchesEach` in a row. */
  rotation: v.picklist(ROTATIONS),
  matchesEach: v.pipe(countSchema, v.minValue(1)),
  /** Whether they go back to the queue. */
  rejoins: v.boolean(),
  /** How many seats are filled from the queue. */
  seatCount: v.pipe(countSchema, v.minValue(TEAMS.length), v.maxValue(LOBBY_SIZE)),
  hasReadyCheck: v.boolean(),
  readySeconds: v.pipe(countSchema, v.minValue(1)),
  drawsItself: v.boolean(),
  showsLineUp: v.boolean(),
  /** A public copy of this site, where viewers make their box codes. */
  boxSite: v.string(),
});
export type NightSettings = v.InferOutput<typeof settingsSchema>;

/** How a viewer night goes from one match to the next. */
export const nightSlice = defineSlice({
  name: 'night',
  schema: settingsSchema,
  initial: {
    rotation: 'all',
    matchesEach: 2,
    rejoins: true,
    seatCount: LOBBY_SIZE,
    hasReadyCheck: false,
    readySeconds: 60,
    drawsItself: false,
    showsLineUp: true,
    boxSite: '',
  },
  undo: 'exact',
});

/** How many seats the queue fills. */
export const seatCountAtom = atom((get) => (get(rulesAtom).isOneOnOne ? TEAMS.length : get(nightSlice.atom).seatCount));

const siteSchema = v.pipe(
  v.string(),
  v.maxLength(LIMITS.boxSiteLength),
  v.regex(/^https?:\/\/[^\s/@]+\.[^\s@]+$/i),
  v.url(),
);

/** Without what follows its path, which may be a dock's key or an overlay's session, and would be said in chat. */
function cleanSite(typed: string): string {
  const site = typed
    .trim()
    .replace(/[?#].*/s, '')
    .replace(/^(?!\w+:\/\/)(?=.)/, 'https://');
  return !site || v.is(siteSchema, site) ? site : refuse('box-site-unusable', { most: LIMITS.boxSiteLength });
}

export const setNight = defineCommand(
  'set-night',
  { settings: v.partial(settingsSchema) },
  ({ settings }, { draft }) => {
    const night = Object.assign(nightSlice.of(draft), settings);
    night.boxSite = cleanSite(night.boxSite);
  },
  { replaces: ({ settings }, get) => fieldsOf(get(nightSlice.atom), settings) },
);
