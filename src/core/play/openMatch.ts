import { atom, type Getter } from 'jotai/vanilla';
import type { Context } from '../command.ts';
import { resultSlice } from '../draw/result.ts';
import type { Handicap } from '../draw/seats.ts';
import { catalogAtom, resolve } from '../roster/library.ts';
import { activeChallengeAtom } from './challenge.ts';
import type { Match } from './match.ts';
import { draftMatch, findMatch, logSlice } from './matchLog.ts';

/** The match that the result was drawn for, while it has no outcome. One that belongs to a paused challenge rests too. */
export const openMatchAtom = atom((get): Match | null => {
  const match = findMatch(get(logSlice.atom), get(resultSlice.atom).matchId);
  return match && !match.outcome && match.challengeId === get(activeChallengeAtom)?.id ? match : null;
});

export const soloSeats = (get: Getter, ids: readonly string[], handicap: Handicap | undefined): Match['seats'] => [
  { cards: resolve(get(catalogAtom), ids).map(({ id, name }) => ({ id, name })), ...(handicap && { handicap }) },
];

/** Changes a match in the log. New seats replace whatever chat chose among the old. */
export function amendMatch({ draft }: Context, id: string, facts: Partial<Match>): void {
  const match = draftMatch(logSlice.of(draft), id);
  if (match && facts.seats) for (const fact of ['votedFor', 'isCoinToss'] as const) delete match[fact];
  Object.assign(match ?? {}, facts);
}
