import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { optionsSlice } from '../../draw/options.ts';
import { rulesSlice } from '../../draw/rules.ts';
import { BY_HAND, selectionSlice, sortNames } from '../../draw/selection.ts';
import { retimeShow } from '../../draw/show.ts';
import { change, type Patch } from '../../patches.ts';
import { chatSlice } from '../../play/chat/settings.ts';
import { logSlice, matchesSince } from '../../play/matchLog.ts';
import { resultSlice } from '../../play/result.ts';
import { voteSlice } from '../../play/vote.ts';
import type { Game } from '../../roster/game/game.ts';
import { catalogOf, chosenRosterSlice, librarySlice } from '../../roster/library.ts';
import type { State } from '../../slice.ts';
import { remoteSlice } from '../remote.ts';
import { basicStyleSchema, DEFAULT_STYLE } from '../style.ts';
import { styleSlice } from '../styleSlice.ts';
import { undoSlice } from '../undoStack.ts';
import type { Release1Data, Release1Key } from './data.ts';
import { claimOpenMatch, dropMatch, putChallenge, putEntry, putLibraries, putStage, termsIn } from './put.ts';
import { release1Slice, type Stamps } from './stamps.ts';
import { stackOf } from './undoSteps.ts';

interface Merge {
  data: Release1Data;
  stamps: Stamps;
  game: Game;
  id: string;
  nowMs: number;
}

function mergeSettings(draft: State, { opbrOptions, opbrAutoDeselect, ...data }: Release1Data): void {
  if (opbrOptions) {
    chosenRosterSlice.of(draft).id = opbrOptions.rosterId;
    optionsSlice.of(draft).suspense = opbrOptions.suspense;
    rulesSlice.of(draft).differentPeople = opbrOptions.onePerPerson;
  }
  if (opbrAutoDeselect !== undefined) optionsSlice.of(draft).autoDeselect = opbrAutoDeselect;
  if (data.opbrRemoteSecret) remoteSlice.of(draft).secret = data.opbrRemoteSecret;
  if (data.opbrStyle) {
    // What release 1's style did not have stays as it is, once anything has been chosen here.
    const isUntouched = dequal(styleSlice.of(draft), DEFAULT_STYLE);
    Object.assign(styleSlice.of(draft), isUntouched ? data.opbrStyle : v.parse(basicStyleSchema, data.opbrStyle));
  }
  Object.assign(chatSlice.of(draft), data.opbrChat);
}

/** Rosters and matches are only ever added to, so nothing is lost whichever side is behind. */
function mergeRecords(draft: State, before: State, data: Release1Data, isCurrent: (key: Release1Key) => boolean): void {
  const libraries = data.opbrLibrary && ([librarySlice.of(before), data.opbrLibrary] as const);
  if (libraries && isCurrent('opbrLibrary')) putLibraries(draft, libraries[0], libraries[1]);
  else if (libraries) putLibraries(draft, libraries[1], libraries[0]);

  if (!data.opbrHistory) return;
  const known = new Map(matchesSince(logSlice.of(before), 0).map((match) => [match.id, match]));
  for (const entry of [...data.opbrHistory].reverse())
    if (isCurrent('opbrHistory') || !known.has(entry.id)) putEntry(draft, entry, known.get(entry.id));
  const undone = isCurrent('opbrHistory') ? (data.opbrUndo?.future ?? []).filter(({ label }) => label === 'draw') : [];
  for (const { history } of undone) if (history && known.has(history.id)) dropMatch(draft, history.id);
}

/** The selection, the cards, the challenge and the vote, each of which is replaced. */
function mergeEvening(draft: State, before: State, { data, game, id, nowMs }: Merge): void {
  const { opbrChallenge, opbrStage, opbrDeselectedCharacters, opbrVote } = data;
  if (opbrChallenge !== undefined) putChallenge(draft, opbrChallenge, id);
  if (opbrStage) {
    const show = retimeShow(opbrStage.show, Math.min(0, nowMs - opbrStage.show.startedAt));
    putStage(draft, { ...opbrStage, show });
  }
  claimOpenMatch(draft);
  if (opbrVote !== undefined) {
    const result = resultSlice.of(draft)[termsIn(draft).format];
    result.vote = opbrVote && { durationMs: opbrVote.durationMs, tieBreak: opbrVote.tieBreak };
    voteSlice.of(draft).open = opbrVote && { ...opbrVote, matchId: result.matchId, voters: data.opbrVoters?.ids ?? [] };
  }
  if (!opbrDeselectedCharacters) return;
  const { ids, unknownNames } = sortNames(catalogOf(game, librarySlice.of(draft)), opbrDeselectedCharacters);
  const drawn = optionsSlice.of(draft).autoDeselect && !opbrChallenge ? (opbrStage?.table.results ?? []) : [];
  const markOf = (characterId: string): string =>
    selectionSlice.of(before).deselected[characterId] ??
    ((drawn.includes(characterId) && opbrStage?.table.drawId) || BY_HAND);
  const deselected = Object.fromEntries(ids.map((characterId) => [characterId, markOf(characterId)]));
  Object.assign(selectionSlice.of(draft), { deselected, unknownNames });
}

/**
 * Takes release 1's data into a state. Each key counts once for each time that it changed, and one that is older than
 * the state's own last step replaces nothing of the evening.
 */
export function merge(state: State, given: Merge): { state: State; patches: Patch[] } {
  const stampOf = (key: string): number => given.stamps[key] ?? 0;
  const isCurrent = (key: string): boolean => stampOf(key) >= undoSlice.of(state).changedAt;
  const fresh = Object.entries(given.data).filter(
    ([key]) => stampOf(key) > (release1Slice.of(state).merged[key] ?? -1),
  );
  const data: Release1Data = Object.fromEntries(fresh);
  const current: Release1Data = Object.fromEntries(fresh.filter(([key]) => isCurrent(key)));

  const merged = change(state, (draft) => {
    for (const [key] of fresh) release1Slice.of(draft).merged[key] = stampOf(key);
    mergeSettings(draft, data);
    mergeRecords(draft, state, data, isCurrent);
    mergeEvening(draft, state, { ...given, data: current });
  });
  const stack = current.opbrUndo ? stackOf(merged.state, current.opbrUndo, given.id) : {};
  const finished = change(merged.state, (draft) => void Object.assign(undoSlice.of(draft), stack));
  return { state: finished.state, patches: [...merged.patches, ...finished.patches] };
}
