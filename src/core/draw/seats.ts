import * as v from 'valibot';
import { LIMITS } from '../limits.ts';
import { nameSchema } from '../roster/character.ts';

/** A seat has at most this many cards. A solo draw has one seat, and so at most this many pins. */
export const SEAT_CARDS = 2;
export const TEAM_SIZE = 4;
export const LOBBY_SIZE = 2 * TEAM_SIZE;
export const LOBBY_CARDS = LOBBY_SIZE * SEAT_CARDS;

export const TEAMS = [0, 1] as const;
export const teamSchema = v.picklist(TEAMS);
export type Team = v.InferOutput<typeof teamSchema>;

/** Empty for a side that goes by the team that it stands as. */
export const sideNameSchema = v.pipe(v.string(), v.maxLength(LIMITS.sideNameLength));

export const SHIPPED_HANDICAPS = [
  'no-dodging',
  'no-first-skill',
  'no-second-skill',
  'no-skills',
  'no-normal-attacks',
  'no-switching',
  'always-switch',
  'no-medals',
  'no-support',
  'no-capturing',
  'enemy-half',
  'one-treasure',
] as const;

/** One that comes with the program has a code, which the catalogue words. The user's own has its text. */
export const handicapSchema = v.union([
  v.object({ code: v.picklist(SHIPPED_HANDICAPS) }),
  v.object({ text: v.pipe(nameSchema, v.maxLength(LIMITS.handicapLength)) }),
]);
export type Handicap = v.InferOutput<typeof handicapSchema>;

export const teamSizesOf = (players: readonly { team: Team }[]): number[] =>
  TEAMS.map((own) => players.filter(({ team }) => team === own).length);
