import type { Getter } from 'jotai/vanilla';
import type { Answer } from '../../../play/chat/answers.ts';
import { chatCommandOf } from '../../../play/chat/settings.ts';
import { accountOf } from '../../../play/players/player.ts';
import { playersAtom } from '../../../play/players/players.ts';
import { DRAFT_WORDS, openDraftAtom, turnOf } from './draft.ts';

/** Chat is quicker than the stream, so the player is told there that it is their turn. */
export function turnNews(get: Getter): Map<string, Answer> {
  const draft = get(openDraftAtom);
  const turn = draft && turnOf(draft);
  if (!turn) return new Map();
  const player = get(playersAtom).get(draft.table.seats[turn.seat]?.player.id ?? '');
  const [to, { isOn, word }] = [
    player && !player.isBlocked && accountOf(player),
    chatCommandOf(get, DRAFT_WORDS[turn.move]),
  ];
  const said = { code: 'your-turn', values: { move: turn.move, word } } as const;
  return new Map(to && isOn ? [[`turn ${draft.id} ${draft.moves.length}`, { to, said, isNews: true }]] : []);
}
