import { atom } from 'jotai/vanilla';
import { LIMITS } from '../limits.ts';
import { portsAtom } from '../ports.ts';
import { drawAtom } from '../table/drawCommands.ts';
import { CHAT_RANKS, chatSlice, type ChatMessage } from './chat.ts';
import { castBallotAtom } from './voteCommands.ts';

const lastRollAtAtom = atom(-Infinity);

const WORDS = ['1', '2', '!roll', '!roll2'] as const;

/** The word that a message starts with, if it is one of ours. Chat clients append invisible characters to repeats. */
export function meaningOf(text: string): (typeof WORDS)[number] | undefined {
  const [first] = text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim()
    .toLowerCase()
    .split(/\s/, 1);
  return WORDS.find((word) => word === first);
}

export const hearChatAtom = atom(null, (get, set, { viewerId, viewerName, rank, text }: ChatMessage): void => {
  const word = meaningOf(text);
  if (word === '1' || word === '2') return set(castBallotAtom, viewerId, word === '1' ? 0 : 1);
  if (!word) return;

  const { allowed, cooldownSeconds } = get(chatSlice.atom);
  const now = get(portsAtom).clock.now();
  if (CHAT_RANKS.indexOf(rank) < CHAT_RANKS.indexOf(allowed) || now < get(lastRollAtAtom) + cooldownSeconds * 1000)
    return;
  const blocker = set(drawAtom, word === '!roll' ? 1 : 2, {
    requestedBy: viewerName.slice(0, LIMITS.viewerNameLength),
  });
  if (!blocker) set(lastRollAtAtom, now);
});
