import type { Getter } from 'jotai/vanilla';
import { below, shuffled } from '../draw/chance.ts';
import { drawLineUp } from '../draw/lineUp/drawLineUp.ts';
import { optionsSlice } from '../draw/options.ts';
import { planReels } from '../draw/planReels.ts';
import { cardIdsAtom, resultSlice } from '../draw/result.ts';
import { SEAT_CARDS } from '../draw/seats.ts';
import type { Randomness } from '../ports.ts';
import type { Asker } from './asker.ts';
import { activeChallengeAtom, standingAtom } from './challenge.ts';
import { chatSlice } from './chat/settings.ts';
import type { DrawCommand } from './drawCommands.ts';
import { dealHandicap } from './handicaps.ts';
import { openMatchAtom } from './openMatch.ts';
import { soloHandicapAtom } from './run.ts';
import { seededOrder } from './seededOrder.ts';
import { candidatesFor, placesForDraw, placesForReroll, requestFor, soloRulesAtom, type Places } from './soloPlaces.ts';

/** All that planning needs beside the state. A plan throws the dice, so that its command need not. */
export interface PlanContext {
  askedBy: Asker;
  /** On the wall clock. */
  at: number;
  random: Randomness;
}

/** Decides the whole run at once: the winners first, then the decoys that lead to them. */
function plan(get: Getter, places: Places, replaced: string[], { askedBy, at, random }: PlanContext): DrawCommand {
  const { autoDeselect, suspense } = get(optionsSlice.atom);
  const challenge = get(activeChallengeAtom);
  const isReroll = replaced.length > 0;
  const request = requestFor(get, places, isReroll);
  const passed = (isReroll && get(openMatchAtom)?.passed) || [];
  const order = challenge?.seed ? seededOrder(challenge.seed, get(standingAtom), passed) : undefined;
  const [cards = []] = drawLineUp([request], get(soloRulesAtom), random, order) ?? [];
  const winners = cards.filter((_, place) => places[place] === null);
  const candidates = candidatesFor(get, request).map(({ id }) => id);
  // Decoys avoid the face that follows them, which in a small pool would betray a face-down winner.
  const endings = suspense ? shuffled(candidates, random).slice(0, winners.length) : winners;
  // No reroll escapes a handicap.
  const { handicap } = isReroll ? { handicap: get(soloHandicapAtom) } : dealHandicap(get, cards.length, random);
  return {
    type: 'draw',
    reels: planReels(candidates, endings, random),
    isFaceDown: suspense,
    run: {
      at,
      askedBy,
      cards,
      winners,
      replaced,
      replacedIn: isReroll ? get(resultSlice.atom).matchId : null,
      // In a challenge it is the outcome that takes a character out of the pool.
      deselectsWinners: autoDeselect && !challenge,
      ...(handicap && { handicap }),
      ...(challenge && { challengeId: challenge.id }),
    },
  };
}

export const planDraw = (get: Getter, count: number, context: PlanContext): DrawCommand =>
  plan(get, placesForDraw(get, count), [], context);

export function planReroll(get: Getter, place: number | undefined, context: PlanContext): DrawCommand {
  const places = placesForReroll(get, place);
  const replaced = get(cardIdsAtom).filter((id) => !places.includes(id));
  return plan(get, places, replaced, context);
}

export function planVote(get: Getter, context: PlanContext): DrawCommand {
  const command = planDraw(get, SEAT_CARDS, context);
  const tieBreak = below(2, context.random) === 0 ? 0 : 1;
  return {
    ...command,
    run: { ...command.run, vote: { durationMs: get(chatSlice.atom).voteSeconds * 1000, tieBreak } },
  };
}
