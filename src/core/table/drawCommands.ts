import { atom, type Getter, type Setter } from 'jotai/vanilla';
import { autoDeselectSlice, optionsSlice } from '../pool/choices.ts';
import { portsAtom } from '../ports.ts';
import type { Character } from '../roster/character.ts';
import { planReels } from '../show/planReels.ts';
import { planShow, revealShow } from '../show/planShow.ts';
import { isFaceDown } from '../show/show.ts';
import { RUN_MS } from '../show/timeline.ts';
import { activeChallengeAtom, seededPicker } from '../stream/challenge.ts';
import { wantLinkAtom } from '../stream/link.ts';
import { below, pickWinners, weightedPicker } from './chance.ts';
import { candidatesBeside, drawBlockerAtoms, replacementsFor, rerollableAtom, type Blocker } from './guards.ts';
import {
  cardsOf,
  ownShowIdAtom,
  pinsAtom,
  runAtom,
  showAtom,
  shownIds,
  stageSlice,
  tableAtom,
  type Run,
} from './stage.ts';

export interface DrawRequest {
  requestedBy?: string | undefined;
  /** A chat vote of this length follows the draw. */
  voteMs?: number;
}

interface Plan extends DrawRequest {
  /** For each slot, the id of the card that stays, or null where a winner goes. */
  kept: readonly (string | null)[];
  candidates: readonly Character[];
  reselect: string[];
}

/** Decides the whole run at once: the winners first, then the decoys that lead to them. */
function startRun(get: Getter, set: Setter, { kept, candidates, reselect, requestedBy, voteMs }: Plan): void {
  const { clock, random } = get(portsAtom);
  const { suspense, onePerPerson } = get(optionsSlice.atom);
  const challenge = get(activeChallengeAtom);
  const count = kept.filter((id) => id === null).length;
  const byChance = weightedPicker(random);
  const winners =
    pickWinners(candidates, count, onePerPerson, challenge?.seed ? seededPicker(challenge) : byChance) ?? [];
  // Decoys avoid the face that follows them, which in a small pool would betray a face-down winner.
  const endings = suspense ? (pickWinners(candidates, count, false, byChance) ?? []) : winners;
  const reels = planReels(candidates, endings, random);

  const winnerIds = winners.map(({ id }) => id);
  const unplaced = [...winnerIds];
  const id = random.uuid();
  const run: Run = {
    table: {
      pins: get(pinsAtom),
      results: kept.flatMap((keptId) => keptId ?? unplaced.splice(0, 1)),
      slotCount: kept.length === 1 ? 1 : 2,
      drawId: id,
    },
    winners: winnerIds,
    // In a challenge it is the outcome that takes a character out of the pool.
    deselect: get(autoDeselectSlice.atom) && !challenge ? winnerIds : [],
    reselect,
    ...(voteMs && { vote: { durationMs: voteMs, tieBreak: below(2, random) === 0 ? 0 : 1 } }),
  };
  const slots = cardsOf(get, run.table).map(({ card, pinned }) => {
    const reel = reels[winnerIds.indexOf(card.id)];
    return { card: reel && suspense ? null : card, pinned, reel };
  });
  const show = { ...planShow(id, clock.now(), slots, get(showAtom)), ...(requestedBy && { requestedBy }) };
  set(stageSlice.atom, { table: get(tableAtom), run, show });
  set(ownShowIdAtom, id);
  set(wantLinkAtom);
}

export const drawAtom = atom(null, (get, set, count: 1 | 2, request: DrawRequest = {}): Blocker | null => {
  const blocker = get(drawBlockerAtoms[count]);
  if (blocker) return blocker;
  const pins = get(pinsAtom);
  const kept = Array.from({ length: count }, (_, index) => pins[index] ?? null);
  startRun(get, set, { ...request, kept, candidates: candidatesBeside(get, pins), reselect: [] });
  return null;
});

/** Draws one slot again. The card that it replaces was never played, so it returns to the pool. */
export const rerollAtom = atom(null, (get, set, slotIndex: number): void => {
  if (!get(rerollableAtom)[slotIndex]) return;
  const shown = shownIds(get(tableAtom));
  startRun(get, set, {
    kept: shown.map((id, index) => (index === slotIndex ? null : id)),
    candidates: replacementsFor(get, slotIndex),
    reselect: get(autoDeselectSlice.atom) ? shown.filter((_, index) => index === slotIndex) : [],
  });
});

export const revealAtom = atom(null, (get, set): Blocker | null => {
  const run = get(runAtom);
  const show = get(showAtom);
  if (!run || !isFaceDown(show)) return { reason: 'No card lies face down.' };
  // A reveal asked for early takes place as the cards come to rest.
  const revealedAt = Math.max(get(portsAtom).clock.now(), show.startedAt + RUN_MS);
  set(stageSlice.atom, (stage) => ({ ...stage, show: revealShow(show, cardsOf(get, run.table), revealedAt) }));
  set(ownShowIdAtom, show.id);
  return null;
});
