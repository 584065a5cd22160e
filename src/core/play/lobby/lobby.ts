import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { playerSchema, SEAT_CARDS } from '../../draw/seats.ts';
import { fold } from '../../roster/fold.ts';
import { catalogAtom } from '../../roster/library.ts';
import { countSchema } from '../../schemas.ts';
import { defineSlice } from '../../slice.ts';
import { cardsOf, type Match } from '../match.ts';
import { findMatch, logSlice } from '../matchLog.ts';

const entrantSchema = v.object({
  ...playerSchema.entries,
  /** Set for one who came from the queue. */
  viewerId: v.optional(v.string()),
});
export type Entrant = v.InferOutput<typeof entrantSchema>;

export const lobbySettingsSchema = v.object({
  cardsEach: v.picklist([1, SEAT_CARDS]),
  /** For each player in each match. Null is no limit. */
  mostRerolls: v.nullable(countSchema),
  /** Null is a series that never ends by itself. */
  bestOf: v.nullable(v.pipe(countSchema, v.minValue(1))),
  /** Whether a character that was played is out for the rest of the series. */
  noRepeats: v.boolean(),
});
export type LobbySettings = v.InferOutput<typeof lobbySettingsSchema>;

export const lobbySlice = defineSlice({
  name: 'lobby',
  schema: v.object({
    settings: lobbySettingsSchema,
    /** Who the next draw is for. The match on stage keeps the players that it was drawn for. */
    players: v.array(entrantSchema),
    /** The ids of players' own rosters, by `rosterKeyOf`. They outlast a seat, so a viewer who comes back has theirs. */
    rosterIds: v.record(v.string(), v.string()),
    /** The latest match, and the names of those who keep their cards. */
    matchId: v.nullable(v.string()),
    locked: v.array(v.string()),
    /** Clear takes the match off the stage. It can still be won. */
    isCleared: v.boolean(),
    /** The ids of the matches that have been won in this series. */
    series: v.array(v.string()),
  }),
  initial: {
    settings: { cardsEach: SEAT_CARDS, mostRerolls: null, bestOf: null, noRepeats: false },
    players: [],
    rosterIds: {},
    matchId: null,
    locked: [],
    isCleared: false,
    series: [],
  },
  undo: 'exact',
});

/** The prefix keeps a name such as `constructor` from meaning anything to an object. */
export const rosterKeyOf = (name: string): string => `@${fold(name)}`;

const enteredAtom = atom((get) => get(lobbySlice.atom).players);
/** The first team, and then the second. */
export const playersAtom = atom((get) => [...get(enteredAtom)].sort((a, b) => a.team - b.team));
export const lobbySettingsAtom = atom((get) => get(lobbySlice.atom).settings);

/** The line-up is the log's, so the stage and History cannot disagree. One that has lost a character leaves the stage. */
export const lobbyMatchAtom = atom((get): Match | null => {
  const match = findMatch(get(logSlice.atom), get(lobbySlice.atom).matchId);
  return match && cardsOf(match).every(({ id }) => get(catalogAtom).has(id)) ? match : null;
});
