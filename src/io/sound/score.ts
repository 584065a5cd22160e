// What is heard when, as data. It serves the pages and a saved clip alike.
import { bigHitsOf, FREEZE_MS, markCountOf, pullsOf, STAMP_MS, type Pull } from '../../core/draw/beats.ts';
import { firstTurnOf, isDraw, stepsEndOf, type Show } from '../../core/draw/show.ts';
import { LAST_STEP, stepStartMs } from '../../core/draw/timeline.ts';
import { turnsAfterMs } from '../../core/formats/lobby/draft/draft.ts';
import type { ShownDraft } from '../../core/formats/lobby/draft/shown.ts';
import { STAMP_FALL_MS, type Verdict } from '../../core/play/verdict.ts';
import { tierOf, type Tier } from '../../core/roster/character.ts';
import type { Cue } from '../../core/session/style.ts';
import { ELEMENT_TONES, HITS, MOVE_TONES, notes, riser, stamp, TELLS, thud, tick, type Tone } from './tones.ts';

export interface Sound {
  /** The streamer's own recording for it takes the place of the tones. */
  cue?: Cue;
  atMs: number;
  loudness: number;
  tones: Tone[];
  /** For so long before it, everything is silent. */
  hushMs?: number;
}

const RISER_FROM_MS = 400;
const TIERS: readonly Tier[] = ['EX', 'BF', 'stars'];
const bestOf = (tiers: Tier[]): Tier | undefined => TIERS.find((tier) => tiers.includes(tier));

/** All that leads up to the first hit. A card that lies face down has no pull, so its sound cannot give it away. */
function buildUpOf(show: Show, pulls: readonly Pull[]): Sound[] {
  const ticks = Array.from({ length: LAST_STEP }, (_, step): Sound => ({
    cue: 'tick',
    atMs: show.startedAt + stepStartMs(step),
    loudness: 0.4 + step * 0.025,
    tones: tick(step),
  })).filter(({ atMs }) => atMs < stepsEndOf(show));
  if (show.skippedAt !== undefined) return ticks;
  const [risesFrom, turnsAt] = [show.revealedAt ?? show.startedAt + RISER_FROM_MS, firstTurnOf(show)];
  const telling = (tier: Tier | undefined, atMs = 0, untilMs = 0): Sound[] =>
    tier ? [{ atMs, loudness: 1, tones: TELLS[tier](untilMs - atMs) }] : [];
  const [{ tellsAt, risesAt } = { tellsAt: 0, risesAt: 0 }] = pulls;
  return [
    ...ticks,
    { atMs: risesFrom, loudness: 1, tones: riser(turnsAt - risesFrom) },
    ...telling(bestOf(pulls.map(({ firstTold }) => firstTold)), tellsAt, risesAt),
    ...telling(bestOf(pulls.map(({ tier }) => tier)), risesAt, turnsAt),
  ];
}

/** A hit that has the screen comes out of its freeze's silence, with its element, its move and its stamps. */
function bigHitOf({ card, tier, hitsAt }: Pull, lift: number, loudness: number): Sound {
  const stamps = Array.from({ length: markCountOf(card) }, (_, mark) => stamp(STAMP_MS.first + mark * STAMP_MS.next));
  const tones = [...HITS[tier](lift), ...ELEMENT_TONES[card.color], ...MOVE_TONES[card.class], ...stamps.flat()];
  return { cue: tier, atMs: hitsAt + FREEZE_MS, hushMs: FREEZE_MS, loudness, tones };
}

export function soundsOfShow(show: Show): Sound[] {
  if (!isDraw(show)) return [];
  const pulls = pullsOf(show);
  // A lobby's cards each sound higher than the last. Many share an octave, and the loudness of a few.
  const [interval, count] = [Math.min(5, 12 / (pulls.length - 1)), pulls.length];
  const turns = (show.lobby ? pulls : []).map(({ tier, hitsAt }, rank): Sound => ({
    cue: tier,
    atMs: hitsAt,
    loudness: show.skippedAt === undefined ? Math.min(0.7, 1.4 / Math.sqrt(count)) : 1 / count,
    tones: HITS[tier](Math.round(rank * interval)),
  }));
  const hits = bigHitsOf(show).map((pull, rank, { length }) => bigHitOf(pull, rank * 5, 1 / Math.sqrt(length)));
  return [...buildUpOf(show, pulls), ...turns, ...hits];
}

/** A win climbs higher with each one in a row. */
export function soundsOfVerdict({ outcome, at, streak }: Verdict): Sound[] {
  const afterMs = STAMP_FALL_MS;
  const tones =
    outcome === 'won'
      ? notes(
          [0, 4, 7, 12].map((step) => step + Math.min(streak, 12)),
          90,
          { afterMs, durationMs: 700, gain: 0.13, wave: 'triangle' },
        )
      : notes([-5, -6, -9, -17], 190, { afterMs, durationMs: 620, gain: 0.06, wave: 'sawtooth' });
  return [{ cue: outcome, atMs: at, loudness: 1, tones: [thud(afterMs, 0.55, 320, 150), ...tones] }];
}

/** The pool's cards as they turn or, once a turn has been taken, the latest ban or pick. */
export function soundsOfDraft({ startedAt, cards, poolSize, turns, moves }: ShownDraft): Sound[] {
  const move = moves.at(-1);
  if (!move)
    return cards.slice(0, poolSize).map((_, card) => ({
      cue: 'tick',
      atMs: startedAt + turnsAfterMs(card, poolSize),
      loudness: 0.7,
      tones: tick(Math.round((card * LAST_STEP) / poolSize)),
    }));
  const card = cards[move.card];
  const cue = card && turns[moves.length - 1]?.move === 'pick' ? tierOf(card) : undefined;
  return [
    {
      ...(cue && { cue }),
      atMs: move.at + STAMP_FALL_MS,
      loudness: 0.7,
      tones: cue ? HITS[cue](0) : [thud(400, 0.55, 320, 150)],
    },
  ];
}
