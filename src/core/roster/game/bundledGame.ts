import * as v from 'valibot';
import data from './game-data.json' with { type: 'json' };
import { gameOf } from './game.ts';
import { gameDataSchema } from './gameData.ts';

/** What comes with the program. A session may have newer data: see `gameAtom`. */
export const bundledGame = gameOf(v.parse(gameDataSchema, data));
export const bundledUnits = bundledGame.units;
