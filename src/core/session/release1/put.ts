// Release 1's values, written into a draft of today's state.
import { resultSlice, seatSolo } from '../../draw/result.ts';
import { askerOf } from '../../play/asker.ts';
import { challengeSlice } from '../../play/challenge.ts';
import { matchOfEntry, type Match } from '../../play/match.ts';
import { addMatch, draftMatch, draftPageWith, logSlice } from '../../play/matchLog.ts';
import { leaveLobby, modeSlice } from '../../play/mode.ts';
import { showSlice } from '../../play/run.ts';
import { chosenRosterSlice, librarySlice, type Library } from '../../roster/library.ts';
import type { State } from '../../slice.ts';
import type { Release1Data, Table } from './data.ts';

type Given<Key extends keyof Release1Data> = Exclude<Release1Data[Key], undefined>;

const shownIds = ({ pins, results, slotCount }: Table): string[] =>
  [...new Set([...pins, ...results])].slice(0, slotCount);

export function putTable(draft: State, table: Table): void {
  seatSolo(draft, { cards: shownIds(table), pins: table.pins });
  resultSlice.of(draft).matchId = table.drawId;
}

function activeChallengeId(draft: State): string | undefined {
  const { current } = challengeSlice.of(draft);
  return current?.rosterId === chosenRosterSlice.of(draft).id ? current.id : undefined;
}

export function putStage(draft: State, { table, run, show }: Given<'opbrStage'>): void {
  putTable(draft, table);
  leaveLobby(draft);
  const challengeId = activeChallengeId(draft);
  showSlice.of(draft).show = show;
  showSlice.of(draft).run = run && {
    at: show.startedAt,
    askedBy: askerOf(show),
    cards: shownIds(run.table),
    winners: run.winners,
    replaced: run.reselect,
    replacedIn: table.drawId,
    deselectsWinners: run.deselect.length > 0,
    ...(run.vote && { vote: run.vote }),
    ...(challengeId && { challengeId }),
  };
}

/** Its progress becomes the start of a challenge with an id of its own, so no match in the log counts twice. */
export function putChallenge(draft: State, challenge: Given<'opbrChallenge'>, id: string): void {
  if (!challenge) return void (challengeSlice.of(draft).current = null);
  const { rosterId, rule, seed, judgedDrawId: _judged, ...start } = challenge;
  challengeSlice.of(draft).current = { id, rosterId, rule, seed, firstPage: 0, start };
  modeSlice.of(draft).current = 'challenge';
}

/** Release 1 did not note which draws were a challenge's. The one that waits for its outcome is. */
export function claimOpenMatch(draft: State): void {
  const match = draftMatch(logSlice.of(draft), resultSlice.of(draft).matchId);
  const challengeId = activeChallengeId(draft);
  if (match && !match.outcome && challengeId) match.challengeId = challengeId;
}

/** Adds an entry to the log, or gives the `known` match what the entry says of it. */
export function putEntry(draft: State, entry: Given<'opbrHistory'>[number], known: Match | undefined): void {
  if (!known) return addMatch(logSlice.of(draft), matchOfEntry(entry));
  if (known.outcome === entry.outcome && known.votedFor === entry.votedFor) return;
  const match = draftMatch(logSlice.of(draft), entry.id) ?? known;
  for (const fact of ['outcome', 'votedFor'] as const) {
    if (entry[fact] === undefined) delete match[fact];
    else Object.assign(match, { [fact]: entry[fact] });
  }
}

export function dropMatch(draft: State, id: string): void {
  const page = draftPageWith(logSlice.of(draft), id);
  page?.splice(
    page.findIndex((match) => match.id === id),
    1,
  );
}

/** Keeps every roster, character and edit of both libraries. Where both have one, `preferred`'s stays. */
export function putLibraries(draft: State, other: Library, preferred: Library): void {
  const union = <T extends { id: string }>(...lists: T[][]): T[] => [
    ...new Map(lists.flat().map((item) => [item.id, item])).values(),
  ];
  Object.assign(librarySlice.of(draft), {
    rosters: union(other.rosters, preferred.rosters),
    own: union(other.own, preferred.own),
    edits: { ...other.edits, ...preferred.edits },
  });
}
