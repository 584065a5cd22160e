import { toCard, type Card } from '../roster/character.ts';
import { cardsAtStep, isFaceDown, stepsEndOf, type Show, type Slot } from './show.ts';
import { LAST_STEP, RUN_MS } from './timeline.ts';

interface PlannedSlot {
  card: Card | null;
  pinned: boolean;
  reel?: readonly Card[] | undefined;
}

/** What a show is to end on. */
export interface ShowContent extends Pick<Show, 'lobby' | 'handicap' | 'note'> {
  slots: readonly PlannedSlot[];
}

/** Two shows with the same outline have their cards in the same places. */
const outlineOf = ({ lobby }: Pick<Show, 'lobby'>): string =>
  String(lobby && [lobby.cardsEach, lobby.seats.map(({ team }) => team)]);

/** Packs slots into a show, in which each face stands once. */
export function planShow(id: string, startedAt: number, content: ShowContent, previous: Show): Show {
  const faces: Card[] = [];
  const indexOf = (card: Card): number => {
    const known = faces.findIndex((face) => face.id === card.id);
    return known >= 0 ? known : faces.push(toCard(card)) - 1;
  };
  const pack = ({ card, pinned, reel = [] }: PlannedSlot): Slot => ({
    reel: reel.map(indexOf),
    face: card && indexOf(card),
    pinned,
  });
  const slots = content.slots.map(pack);
  // Cards that lay face down have no face to leave with, and the others would not be in their places without them.
  const hasBefore = outlineOf(content) === outlineOf(previous) && !isFaceDown(previous);
  const before = hasBefore ? cardsAtStep(previous, LAST_STEP).map(pack) : [];
  return { ...content, version: 1, id, startedAt, faces, slots, before };
}

/**
 * Gives a face-down show its winners, in their order on screen. A slot left without one is left out. A reveal that is asked
 * for early takes place as the cards come to rest.
 */
export function revealShow(show: Show, winners: readonly Card[], nowMs: number): Show {
  const faces = [...show.faces];
  const unplaced = [...winners];
  const slots = show.slots.flatMap((slot) =>
    slot.face === null ? unplaced.splice(0, 1).map((card) => ({ ...slot, face: faces.push(toCard(card)) - 1 })) : slot,
  );
  // Steps that were skipped become steps that are over, so that the reveal plays in full.
  const { skippedAt: _skippedAt, ...rest } = show;
  const restsAt = stepsEndOf(show);
  const startedAt = Math.max(0, Math.min(show.startedAt, restsAt - RUN_MS));
  return { ...rest, faces, slots, startedAt, revealedAt: Math.max(nowMs, restsAt) };
}
