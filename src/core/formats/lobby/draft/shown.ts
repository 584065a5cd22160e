// A draft as viewers see it.
import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { LOBBY_SIZE, teamSchema } from '../../../draw/seats.ts';
import { chatCommandOf, isChatOnAtom } from '../../../play/chat/settings.ts';
import { playerIn } from '../../../play/match.ts';
import { playersAtom } from '../../../play/players/players.ts';
import { RESULTS } from '../../../play/result.ts';
import { isRunningAtom } from '../../../play/run.ts';
import { cardSchema, toCard } from '../../../roster/character.ts';
import { countSchema, timeSchema } from '../../../schemas.ts';
import { isLobbyOpenAtom, openMatchGuard } from '../lobby.ts';
import { DRAFT_WORDS, draftSchema, draftSlice, LINGER_MS, openDraftAtom, tableSchema, turnOf } from './draft.ts';
import { allowedCardsOf } from './moves.ts';
import { timerSchema, turnTimerAtom } from './timer.ts';

export const shownDraftSchema = v.object({
  id: v.string(),
  startedAt: timeSchema,
  /** The pool, numbered from 1, and after it the cards that were kept. All else has places in this list. */
  cards: v.array(cardSchema),
  poolSize: countSchema,
  /** Those that the present turn may take. */
  allowed: v.array(countSchema),
  seats: v.pipe(
    v.array(v.object({ name: v.string(), team: teamSchema, cards: v.array(v.nullable(countSchema)) })),
    v.maxLength(LOBBY_SIZE),
  ),
  turns: tableSchema.entries.turns,
  moves: draftSchema.entries.moves,
  timer: v.nullable(timerSchema),
  /** What takes the present turn in chat, while chat is on. */
  word: v.nullable(v.string()),
});
export type ShownDraft = v.InferOutput<typeof shownDraftSchema>;

/** It stays with the match that it has made, so that its last pick is seen. */
export const shownDraftAtom = atom((get): ShownDraft | null => {
  const [{ latest: draft }, { matchId, isCleared }] = [get(draftSlice.atom), get(RESULTS.lobby.result)];
  const isItsMatch = draft?.id === matchId && !isCleared && !get(openMatchGuard);
  if (!draft || !get(isLobbyOpenAtom) || get(isRunningAtom) || !(isItsMatch || get(openDraftAtom))) return null;
  const [{ id, startedAt, table, held, moves }, turn, players] = [draft, turnOf(draft), get(playersAtom)];
  const command = turn && get(isChatOnAtom) ? chatCommandOf(get, DRAFT_WORDS[turn.move]) : undefined;
  return {
    id,
    startedAt,
    cards: table.cards.map(toCard),
    poolSize: table.poolSize,
    allowed: turn ? allowedCardsOf(draft) : [],
    seats: table.seats.map((seat) => {
      const { name, team } = playerIn(seat, players) ?? seat.player;
      return { name, team, cards: held[seat.hand] ?? [] };
    }),
    turns: table.turns,
    moves,
    timer: get(turnTimerAtom),
    word: command?.isOn ? command.word : null,
  };
});

/** When its table gives the stage to its match. Never, while it has a turn to come. */
export const leavesAtOf = ({ moves, turns }: ShownDraft): number =>
  (moves[turns.length - 1]?.at ?? Infinity) + LINGER_MS;

export const retimeDraft = ({ startedAt, moves, timer, ...draft }: ShownDraft, byMs: number): ShownDraft => ({
  ...draft,
  startedAt: startedAt + byMs,
  moves: moves.map((move) => ({ ...move, at: move.at + byMs })),
  timer: timer && { startsAt: timer.startsAt + byMs, endsAt: timer.endsAt + byMs },
});
