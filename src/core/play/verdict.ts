import { dequal } from 'dequal/lite';
import { atom } from 'jotai/vanilla';
import { cardIdsAtom, resultSlice } from '../draw/result.ts';
import type { Team } from '../draw/seats.ts';
import { activeChallengeAtom, standingAtom } from './challenge.ts';
import { lobbyMatchAtom } from './lobby/lobby.ts';
import { playedIn } from './match.ts';
import { findMatch, logSlice } from './matchLog.ts';
import { modeAtom } from './mode.ts';
import { isRunningAtom } from './run.ts';

/** How the match on stage ended. In a lobby it is a `team` that has won. */
export interface Verdict {
  outcome: 'won' | 'lost';
  at: number;
  team?: Team | undefined;
  streak: number;
  /** The lives that are left after it, and how many there were at first. */
  lives?: { left: number; total: number } | undefined;
}

export const verdictAtom = atom((get): Verdict | null => {
  if (get(isRunningAtom)) return null;
  if (get(modeAtom) === 'lobby') {
    const { winner, judgedAt = 0 } = get(lobbyMatchAtom) ?? {};
    return winner === undefined ? null : { outcome: 'won', at: judgedAt, team: winner, streak: 0 };
  }
  const [challenge, match] = [get(activeChallengeAtom), findMatch(get(logSlice.atom), get(resultSlice.atom).matchId)];
  if (!challenge || !match?.outcome || match.challengeId !== challenge.id || !dequal(playedIn(match), get(cardIdsAtom)))
    return null;
  const { lives: total } = challenge;
  // A loss that leaves no life lost has restarted the run, and so was the last.
  const { streak, livesLost = match.outcome === 'lost' ? total : 0 } = get(standingAtom);
  const lives = total && { left: total - (livesLost ?? 0), total };
  return { outcome: match.outcome, at: match.judgedAt ?? 0, streak, ...(lives && { lives }) };
});
