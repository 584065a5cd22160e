import type { Getter } from 'jotai/vanilla';
import { endOf } from '../draw/show.ts';
import { bansAtom } from '../play/bans.ts';
import { isRunningAtom, showAtom } from '../play/run.ts';
import { voteAtom } from '../play/vote.ts';
import type { Command } from './commands.ts';

export interface Due {
  id: string;
  command: Command;
  atMs: number;
}

/** A test draw leaves no result behind, so its run lasts until it has been seen. */
const TEST_SEEN_MS = 3000;

function dueOfMatch(get: Getter): Due | null {
  const show = get(showAtom);
  const seenMs = show.note === 'test' ? TEST_SEEN_MS : 0;
  if (get(isRunningAtom)) return { id: `end/${show.id}`, command: { type: 'settle-run' }, atMs: endOf(show) + seenMs };
  const vote = get(voteAtom);
  return vote && { id: `vote/${vote.matchId}/${vote.endsAt}`, command: { type: 'close-vote' }, atMs: vote.endsAt };
}

/**
 * The command that the clock gives next: the end of a run, a vote or a ban. Its id follows from the state, so a page
 * that runs it first makes the same step as the host.
 */
export function nextDue(get: Getter): Due | null {
  const due = dueOfMatch(get);
  const atMs = Math.min(...get(bansAtom).map(([, { endsAt }]) => endsAt));
  return atMs < (due?.atMs ?? Infinity) ? { id: `bans/${atMs}`, command: { type: 'end-bans' }, atMs } : due;
}
