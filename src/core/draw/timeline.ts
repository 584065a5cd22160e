export const STEP_COUNT = 25;
export const LAST_STEP = STEP_COUNT - 1;

const waitAfterMs = (step: number): number => 50 + 450 * (step / LAST_STEP) ** 2;

const STEP_STARTS_MS = Array.from({ length: STEP_COUNT + 1 }, (_, step) => {
  let startMs = 0;
  for (let earlier = 0; earlier < step; earlier++) startMs += waitAfterMs(earlier);
  return Math.round(startMs);
});

/** When a step starts, counted from the click. Step 25 is the end of the run. */
export const stepStartMs = (step: number): number => STEP_STARTS_MS[step] ?? Infinity;

export const WINNER_MS = stepStartMs(LAST_STEP);
export const RUN_MS = stepStartMs(STEP_COUNT);

/** The step that is due, from 0 to 24. */
export function stepAt(elapsedMs: number): number {
  let step = 0;
  while (step < LAST_STEP && stepStartMs(step + 1) <= elapsedMs) step++;
  return step;
}

/** From a winner's turn until it counts as landed. */
export const LANDING_MS = 200;
/** A seat's second winner turns this much later, and so lands as the run ends. */
export const SECOND_TURN_MS = RUN_MS - WINNER_MS - LANDING_MS;
/** Where there are several seats: from a player's first card to their second, and from the first player to the last. */
const PAIR_MS = 110;
const ALL_SEATS_MS = 3080;
const LONGEST_SEAT_MS = 800;
/** Face-down cards give their tell for this long after Reveal, and then turn. */
export const REVEAL_TELL_MS = 900;

/** How long after the first winner another turns: the `card`th of the `seat`th of the seats that are drawn. */
export function turnDelayMs(seat: number, card: number, seatCount: number): number {
  if (seatCount === 1) return card * SECOND_TURN_MS;
  return Math.round(seat * Math.min(LONGEST_SEAT_MS, ALL_SEATS_MS / (seatCount - 1))) + card * PAIR_MS;
}
