// Release 2's values in today's shapes. A value that has not the shape expected is left as it is, for salvage to judge.
import * as v from 'valibot';
import { teamSchema } from '../../draw/seats.ts';
import { FIRST_SIDES } from '../../formats/lobby/lobby.ts';
import { idForName } from '../../play/players/player.ts';

export const idsSchema = v.array(v.string());

export const convert = <T>(schema: v.GenericSchema<T>, value: unknown, to: (old: T) => unknown): unknown =>
  v.is(schema, value) ? to(value) : value;

export const convertEach = <T>(schema: v.GenericSchema<T>, list: unknown, to: (old: T) => unknown): unknown =>
  Array.isArray(list) ? list.map((member) => convert(schema, member, to)) : list;

/** A player was a name, blind to case and accents. This gives its id, and may note that there is such a player. */
export type Enrol = (name: string) => string;

export const namedSchema = v.looseObject({ name: v.string(), team: teamSchema });

const seatsOf = (seats: unknown, enrol: Enrol): unknown =>
  convertEach(v.looseObject({ player: namedSchema }), seats, (seat) => ({
    ...seat,
    player: { id: enrol(seat.player.name), ...seat.player },
  }));

const oldMatchSchema = v.looseObject({
  seats: v.array(v.looseObject({ player: v.optional(v.unknown()) })),
  winner: v.optional(teamSchema),
});

/** The score was the teams', so every match has the sides standing as at first. */
export const matchesOf = (page: unknown, enrol: Enrol): unknown =>
  convertEach(oldMatchSchema, page, ({ winner, ...match }) => {
    if (!match.seats[0]?.player) return { ...match, format: match.challengeId || match.outcome ? 'challenge' : 'solo' };
    const outcome = winner !== undefined && { outcome: winner === 0 ? 'won' : 'lost' };
    return { ...match, format: 'lobby', sides: FIRST_SIDES, seats: seatsOf(match.seats, enrol), ...outcome };
  });

const soloRunSchema = v.looseObject({
  cards: idsSchema,
  winners: idsSchema,
  replaced: idsSchema,
  replacedIn: v.nullable(v.string()),
});

const lobbyRunSchema = v.looseObject({ seats: v.array(v.unknown()), amends: v.nullable(v.string()) });

/** A solo run had only its cards' ids, which stand in for their names until it is counted. */
export function runOf(run: unknown, enrol: Enrol = idForName): unknown {
  if (v.is(lobbyRunSchema, run)) {
    const { amends, seatings: _seatings, ...facts } = run;
    return {
      ...facts,
      terms: { format: 'lobby', sides: FIRST_SIDES },
      seats: seatsOf(run.seats, enrol),
      redraws: amends ? { matchId: amends, replaced: [] } : null,
      deselectsWinners: false,
    };
  }
  return convert(soloRunSchema, run, ({ cards, winners, replaced, replacedIn, challengeId, handicap, ...facts }) => ({
    ...facts,
    terms: challengeId ? { format: 'challenge', challengeId } : { format: 'solo' },
    seats: [{ cards: cards.map((id) => ({ id, name: id })), ...(handicap ? { handicap } : {}) }],
    rolled: cards.flatMap((id, place) => (winners.includes(id) ? place : [])),
    redraws: replaced.length > 0 ? { matchId: replacedIn, replaced } : null,
  }));
}
