import { atom, type Getter, type Setter } from 'jotai/vanilla';
import { autoDeselectSlice } from '../pool/choices.ts';
import { portsAtom } from '../ports.ts';
import { drawAtom } from '../table/drawCommands.ts';
import { drawBlockerAtoms, type Blocker } from '../table/guards.ts';
import { pinsAtom, shownIds, tableAtom } from '../table/stage.ts';
import { commitAtom } from '../undo/undo.ts';
import { chatSlice } from './chat.ts';
import { amendEntry, historySlice } from './history.ts';
import { ballotBoxAtom, votersSlice, voteSlice } from './vote.ts';

/** Keeps the overlay under ten writes a second. */
const COUNT_EVERY_MS = 125;

export const voteBlockerAtom = atom(
  (get): Blocker | null =>
    get(drawBlockerAtoms[2]) ??
    (get(pinsAtom).length > 0 ? { reason: 'A vote needs two free slots.', remedy: 'unpin' } : null),
);

export const startVoteAtom = atom(
  null,
  (get, set): Blocker | null =>
    get(voteBlockerAtom) ?? set(drawAtom, 2, { voteMs: get(chatSlice.atom).voteSeconds * 1000 }),
);

/** A viewer's first ballot is the one that counts. */
export const castBallotAtom = atom(null, (get, set, viewerId: string, choice: 0 | 1): void => {
  const vote = get(voteSlice.atom);
  const now = get(portsAtom).clock.now();
  if (!vote || now >= vote.endsAt) return;
  const box = get(ballotBoxAtom) ?? { countAt: now + COUNT_EVERY_MS, ballots: new Map<string, 0 | 1>() };
  if (!box.ballots.has(viewerId)) box.ballots.set(viewerId, choice);
  set(ballotBoxAtom, box);
});

function countBallots(get: Getter, set: Setter): void {
  const vote = get(voteSlice.atom);
  const box = get(ballotBoxAtom);
  if (!vote || !box) return;
  const { drawId } = get(tableAtom);
  const known = get(votersSlice.atom);
  const voters = new Set(known.drawId === drawId ? known.ids : []);
  const counts: [number, number] = [...vote.counts];
  for (const [viewerId, choice] of box.ballots) {
    if (!voters.has(viewerId)) counts[choice]++;
    voters.add(viewerId);
  }
  set(ballotBoxAtom, null);
  set(votersSlice.atom, { drawId, ids: [...voters] });
  set(voteSlice.atom, { ...vote, counts });
}

/** Counts the waiting ballots. Once time is up, the winner stays and the other card returns to the pool. */
export const tendVoteAtom = atom(null, (get, set): void => {
  countBallots(get, set);
  const vote = get(voteSlice.atom);
  if (!vote || get(portsAtom).clock.now() < vote.endsAt) return;
  const table = get(tableAtom);
  const [first, second] = vote.counts;
  const winnerIndex = first === second ? vote.tieBreak : Number(second > first);
  const others = shownIds(table);
  const results = others.splice(winnerIndex, 1);
  set(votersSlice.atom, votersSlice.initial);
  set(commitAtom, {
    label: 'vote',
    table: { ...table, results, slotCount: 1 },
    reselect: get(autoDeselectSlice.atom) ? others : [],
    ...amendEntry(get(historySlice.atom), table.drawId, { votedFor: results[0] }),
  });
});
