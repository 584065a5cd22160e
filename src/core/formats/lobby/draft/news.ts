import type { Getter } from 'jotai/vanilla';
import { newsFor, type Answer } from '../../../play/chat/answers.ts';
import { chatCommandOf } from '../../../play/chat/settings.ts';
import { playersAtom } from '../../../play/players/players.ts';
import { DRAFT_WORDS, openDraftAtom, turnOf } from './draft.ts';

/** Chat is quicker than the stream, so the player is told there that it is their turn. */
export function turnNews(get: Getter): Map<string, Answer> {
  const draft = get(openDraftAtom);
  const turn = draft && turnOf(draft);
  if (!turn) return new Map();
  const player = get(playersAtom).get(draft.table.seats[turn.seat]?.player.id ?? '');
  const { isOn, word } = chatCommandOf(get, DRAFT_WORDS[turn.move]);
  const news = isOn && newsFor(player, { code: 'your-turn', values: { move: turn.move, word } });
  return new Map(news ? [[`turn ${draft.id} ${draft.moves.length}`, news]] : []);
}
