// When the moments of a reveal come. Its picture and its sound both follow these.
import { fingerprintOf } from '../checksum.ts';
import { markOf, RARITIES, tierOf, type Card, type Tier } from '../roster/character.ts';
import { endOf, faceOf, firstTurnOf, isFaceDown, stepsEndOf, turnOrderOf, turnTimeOf, type Show } from './show.ts';
import { LAST_STEP, stepStartMs, WINNER_MS } from './timeline.ts';

/** From the click until the decoys fall away, and the winner's back tells its tier. */
export const TELL_MS = 3400;
/** In this step a lobby's last card is dealt. Its backs tell from the next. */
export const LAST_DEALT_STEP = 21;
/** Picture and sound stand still for this long at a hit. */
export const FREEZE_MS = 80;
/** A tell that rises late does so with the last step before the winner. */
const RISE_BEFORE_MS = WINNER_MS - stepStartMs(LAST_STEP - 1);
const ONE_RISES_IN = 3;
const TIER_BELOW: Record<Tier, Tier> = { stars: 'stars', BF: 'stars', EX: 'BF' };
/** From the end of a run until a lobby's best card hits, and until the screen is given back. */
const CUT_IN_MS = 520;
export const HOLD_MS = { solo: 1450, cutIn: 2100, other: 500 };
/** From a landing until its rarity's first mark is stamped, and from one star to the next. */
export const STAMP_MS = { first: 400, next: 120 };

/** One card that is drawn. */
export interface Pull {
  place: number;
  card: Card;
  tier: Tier;
  /** From `tellsAt` its back tells `firstTold`, and from `risesAt` its own tier. */
  firstTold: Tier;
  tellsAt: number;
  risesAt: number;
  hitsAt: number;
}

/** In the order of their hits. Winners that lie face down are not in the show, so nothing can give them away. */
export function pullsOf(show: Show): Pull[] {
  const tellsAt = show.revealedAt ?? show.startedAt + (show.lobby ? stepStartMs(LAST_DEALT_STEP + 1) : TELL_MS);
  const risesAt = firstTurnOf(show) - RISE_BEFORE_MS;
  return turnOrderOf(show)
    .flat()
    .flatMap((place) => {
      const card = faceOf(show, show.slots[place]?.face);
      if (!card) return [];
      const [tier, isLate] = [tierOf(card), fingerprintOf([show.id, place]) % ONE_RISES_IN === 0];
      const firstTold = isLate ? TIER_BELOW[tier] : tier;
      return { place, card, tier, firstTold, tellsAt, risesAt, hitsAt: turnTimeOf(show, place) };
    });
}

/** The tier that a card's back tells, or null before it does. */
export function toldAt(pull: Pull | undefined, nowMs: number): Tier | null {
  if (!pull || nowMs < Math.min(pull.tellsAt, pull.hitsAt)) return null;
  return nowMs < Math.min(pull.risesAt, pull.hitsAt) ? pull.firstTold : pull.tier;
}

/** A lobby's best new card gets a second hit, at full size. Among equals the lot decides. */
export function cutInOf(show: Show): Pull | undefined {
  if (!show.lobby || show.skippedAt !== undefined) return undefined;
  const rankOf = ({ card, place }: Pull): number =>
    RARITIES.indexOf(card.rarity) * 2 ** 33 + fingerprintOf([place, show.id]);
  const [best] = pullsOf(show).sort((a, b) => rankOf(a) - rankOf(b));
  return best && { ...best, hitsAt: endOf(show) + CUT_IN_MS };
}

/** The hits that have the whole screen, each with a freeze. */
export function bigHitsOf(show: Show): Pull[] {
  const cutIn = cutInOf(show);
  return cutIn ? [cutIn] : show.lobby ? [] : pullsOf(show);
}

/** When the dimming lifts, and the cards go to their places. */
export function givesBackAt(show: Show): number {
  if (isFaceDown(show)) return stepsEndOf(show);
  return endOf(show) + (show.lobby ? (cutInOf(show) ? HOLD_MS.cutIn : HOLD_MS.other) : HOLD_MS.solo);
}

/** How many marks a card's rarity is stamped in: each star, or one seal. */
export const markCountOf = (card: Card): number => parseInt(markOf(card)) || 1;
