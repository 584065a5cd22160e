import { atom, type Getter } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand, type Context } from '../../command.ts';
import { LIMITS } from '../../limits.ts';
import { refuse } from '../../refusal.ts';
import { countSchema } from '../../schemas.ts';
import { defineSlice } from '../../slice.ts';
import { artIdSchema, idSchema, type Unit } from '../character.ts';
import { checkSuccessor } from './checkGameData.ts';
import { gameOf, joined, lacking, NO_GAME, type Game } from './game.ts';
import { gameDataSchema } from './gameData.ts';

/** Plain http only on this PC, where nobody can change the answer on its way. */
const addressSchema = v.pipe(
  v.string(),
  v.maxLength(LIMITS.imageUrlLength),
  v.regex(/^(https:\/\/[^\s/@]+|http:\/\/(localhost|127\.0\.0\.1)(:\d+)?)(\/\S*)?$/i),
  v.url(),
);

/** The pictures that a page has painted for units that its build has no emblem for. */
const emblemsSchema = v.record(idSchema, artIdSchema);

export const gameSlice = defineSlice({
  name: 'game',
  schema: v.object({
    imported: v.nullable(v.object({ data: gameDataSchema, emblems: emblemsSchema })),
    /** Where newer data is looked for. */
    address: v.nullable(addressSchema),
    /** How many units the user has been told of, and how many before the last announcement. Null until the first command. */
    told: v.nullable(v.object({ count: countSchema, countBefore: countSchema })),
  }),
  initial: { imported: null, address: null, told: null },
});

/** The state of a release that had no game data of its own, and the game's first 365 units. */
export const GAME_BEFORE_ITS_SLICE = { ...gameSlice.initial, told: { count: 365, countBefore: 365 } };

/** What has come with the program. It is no part of the state. */
export const bundledGameAtom = atom(NO_GAME);

const importedAtom = atom((get) => get(gameSlice.atom).imported);

/** The game as this session knows it: the bundled data, or the imported if that is newer. */
export const gameAtom = atom((get): Game => {
  const [bundled, imported] = [get(bundledGameAtom), get(importedAtom)];
  if (!imported) return bundled;
  const game = joined(bundled, gameOf(imported.data));
  const unbuilt = new Set(lacking(bundled.units, game.units));
  const pictured = (unit: Unit): Unit => ({ ...unit, hasPlainEmblem: true, image: imported.emblems[unit.id] });
  return { ...game, units: game.units.map((unit) => (unbuilt.has(unit) ? pictured(unit) : unit)) };
});

export const unitsAtom = atom((get) => get(gameAtom).units);
export const tagsAtom = atom((get) => get(gameAtom).tags);

function unitsAfter(get: Getter, count: number | undefined): readonly Unit[] {
  const units = get(unitsAtom);
  return units.slice(0, Math.max(0, units.length - (count ?? units.length)));
}

export const unannouncedUnitsAtom = atom((get) => unitsAfter(get, get(gameSlice.atom).told?.count));
/** Those of the last announcement, and any that have come since. */
export const latestUnitsAtom = atom((get) => unitsAfter(get, get(gameSlice.atom).told?.countBefore));

function toldOfBundled(get: Getter): { count: number; countBefore: number } {
  const count = get(bundledGameAtom).units.length;
  return { count, countBefore: count };
}

/** What a session has from its start is no news, and what a later build brings is. */
export function noteFirstUnits({ get, draft }: Context): void {
  gameSlice.of(draft).told ??= toldOfBundled(get);
}

export const GAME_COMMANDS = [
  defineCommand(
    'import-game-data',
    { data: gameDataSchema, emblems: emblemsSchema },
    ({ data, emblems }, { get, draft }) => {
      const game = get(gameAtom);
      // Two windows that follow an address may both bring it.
      if (data.version === game.version) return;
      checkSuccessor(data, game.version, game);
      gameSlice.of(draft).imported = { data, emblems };
    },
  ),

  defineCommand(
    'drop-game-data',
    {},
    (_command, { get, draft }) => {
      Object.assign(gameSlice.of(draft), gameSlice.initial, { told: toldOfBundled(get) });
    },
    { replaces: (_command, get) => get(gameAtom).version },
  ),

  defineCommand(
    'follow-game-data',
    { address: v.nullable(v.string()) },
    ({ address }, { draft }) => {
      if (address !== null && !v.is(addressSchema, address)) refuse('game-data-address-unusable');
      gameSlice.of(draft).address = address;
    },
    { replaces: (_command, get) => get(gameSlice.atom).address },
  ),

  defineCommand('announce-units', { count: countSchema }, ({ count }, { draft }) => {
    const game = gameSlice.of(draft);
    if (game.told && count > game.told.count) game.told = { count, countBefore: game.told.count };
  }),
] as const;
