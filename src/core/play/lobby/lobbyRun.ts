import * as v from 'valibot';
import { LOBBY_SIZE, playerSchema, SEAT_CARDS } from '../../draw/seats.ts';
import { countSchema, timeSchema } from '../../schemas.ts';
import { askerSchema } from '../asker.ts';
import { seatSchema } from '../match.ts';
import { seatingSchema } from './queue.ts';

/** What a lobby's draw comes to, all decided at the click. */
export const lobbyRunSchema = v.pipe(
  v.object({
    /** On the wall clock. */
    at: timeSchema,
    askedBy: askerSchema,
    seats: v.pipe(v.array(v.object({ ...seatSchema.entries, player: playerSchema })), v.maxLength(LOBBY_SIZE)),
    /** The places of the cards that were drawn, counted through all the seats. */
    rolled: v.array(countSchema),
    /** The match that a reroll or a swap changes. Any other draw begins one. */
    amends: v.nullable(v.string()),
    /** The viewer whom a swap brings in. */
    seatings: v.array(seatingSchema),
  }),
  v.check(({ seats, rolled }) => {
    const each = seats[0]?.cards.length ?? 0;
    const isEven = each > 0 && each <= SEAT_CARDS && seats.every(({ cards }) => cards.length === each);
    return isEven && rolled.every((place, index) => place < each * seats.length && place > (rolled[index - 1] ?? -1));
  }),
);
export type LobbyRun = v.InferOutput<typeof lobbyRunSchema>;
