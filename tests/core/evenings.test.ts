// Whole evenings by chance: every format, chat, rewards, renames, Undo and restarts.
import { expect, it } from 'vitest';
import { drawnSeatsAtom, lineUpAtom, lobbySlice } from '../../src/core/formats/lobby/lobby.ts';
import { waitingAtom } from '../../src/core/formats/lobby/queue.ts';
import { scoreAtom, shownSidesAtom } from '../../src/core/formats/lobby/score.ts';
import { formatAtom } from '../../src/core/formats/open.ts';
import { historyAtom } from '../../src/core/play/matchLog.ts';
import { playersAtom } from '../../src/core/play/players/players.ts';
import { runAtom, showAtom } from '../../src/core/play/run.ts';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { rostersAtom } from '../../src/core/roster/library.ts';
import { redemptionsAtom } from '../../src/core/session/chat/rewards.ts';
import { openLobby } from '../support/lobby.ts';
import { seededDice } from '../support/walkDice.ts';

const UNITS = bundledUnits.slice(0, 48).map((unit, place) => ({ ...unit, isFeatured: place < 32 }));
const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Bob', 'Bbo', 'Gus', 'Hal'];
/** Each of these leaves its viewer's name on what it does: as the asker of a run, or by an outcome. */
const MATCH_REWARDS = ['reroll', 'reroll-player', 'swap-player', 'won', 'team-a-won', 'team-b-won'];
const REWARDS = [...MATCH_REWARDS, 'randomize', 'draw', 'undo', 'lock-player', 'add-player', 'remove-player'];
const ACTIONS =
  `draw draw draw draw-lobby draw-lobby team-a-won team-b-won team-b-won won reroll reroll-player swap-player
  swap-player lock-player remove-player fill-seats fill-seats swap-viewers shuffle-teams swap-sides new-series clear undo undo redo
  lobby lobby lobby solo challenge`.split(/\s+/);
const LINES = ['!join', '!join', '!join', '!leave', '!roll', '!reroll', '!won a', '!undo', '!addplayer', '!swap 1'];

function begin(seed) {
  const evening = openLobby(NAMES.slice(0, 4), { units: UNITS, seed });
  const boxes = [8, 28].map((from) =>
    evening.createRoster(
      `Box ${from}`,
      UNITS.slice(from, from + 20).map(({ id }) => id),
    ),
  );
  evening.send('choose-roster', { rosterId: 'featured' });
  evening.send('set-chat', { settings: { cooldownSeconds: 0 } });
  evening.options({ autoDeselect: false });
  evening.settings({ bestOf: 5 });
  for (const action of REWARDS) evening.send('map-reward', { title: action, call: { action } });
  evening.startChallenge();
  evening.perform('lobby');
  return { evening, boxes };
}

function expectOnePlace({ get }) {
  const repeated = (players) => players.filter(({ id }, place) => players.findIndex((own) => own.id === id) !== place);
  expect(repeated([...get(lineUpAtom), ...get(waitingAtom)])).toEqual([]);
  expect(repeated(get(drawnSeatsAtom).map(({ player }) => player))).toEqual([]);
}

/** Checks the seats that a run has dealt, or given to another player. Gives how many of them have a box. */
function expectInBoxes({ get }, run) {
  const dealt = run.seats.filter(
    ({ player, cards }, seat) =>
      !run.redraws ||
      run.rolled.some((place) => Math.floor(place / cards.length) === seat) ||
      player?.id !== get(drawnSeatsAtom)[seat]?.player.id,
  );
  return dealt.filter(({ player, cards }) => {
    const box = get(rostersAtom).find(({ id }) => id === get(playersAtom).get(player?.id)?.rosterId);
    if (box) expect(box.members).toEqual(expect.arrayContaining(cards.map(({ id }) => id)));
    return box;
  }).length;
}

function expectScoreOfLog({ get }) {
  const { series } = get(lobbySlice.atom);
  const winners = get(historyAtom).flatMap(({ id, sides, outcome }) =>
    series.includes(id) ? sides[['won', 'lost'].indexOf(outcome)].id : [],
  );
  if (get(scoreAtom) && !get(runAtom))
    expect(get(scoreAtom).teams).toEqual(
      get(shownSidesAtom).map(({ id }) => winners.filter((own) => own === id).length),
    );
  return winners.length;
}

/** The match that a viewer sees being drawn or played, worked out from the log alone. */
function matchSeen({ get }) {
  const run = get(runAtom);
  const id = run ? run.redraws?.matchId : get(get(formatAtom).result).matchId;
  const match = get(historyAtom).find((own) => own.id === id);
  return match && !match.outcome ? match.id : run && get(showAtom).id;
}

const decided = ({ get }) => get(historyAtom).flatMap(({ id, outcome }) => (outcome ? id : []));

it('a player is in one place and holds only their box’s units, rewards keep to their match, and the score is the log’s', () => {
  const seen = { boxedSeats: 0, rewardRuns: 0, rewardOutcomes: 0, held: 0, renames: 0, mostWins: 0 };
  for (let seed = 0; seed < 25; seed++) {
    const { pick, below, oneIn } = seededDice(seed);
    let { evening, boxes } = begin(seed);
    /** The match that each redeemer saw, by their name. */
    const redeemedIn = new Map();
    const someone = () => pick(evening.get(lineUpAtom)) ?? { id: '@nobody', name: 'Nobody' };
    const moves = {
      act: () => evening.perform(pick(ACTIONS), { player: oneIn(2) ? someone().name : pick(['1', '2', '5', '6']) }),
      say: () =>
        evening.say(pick(NAMES), pick(LINES), pick(['everyone', 'moderator']), { platform: pick(['twitch', 'kick']) }),
      redeem(action = pick(REWARDS), name = `Fan ${redeemedIn.size}`) {
        redeemedIn.set(name, MATCH_REWARDS.includes(action) ? matchSeen(evening) : 'any');
        evening.redeem(name, action, action === 'won' ? 'b' : someone().name);
      },
      rename: () =>
        (seen.renames += Number(!evening.offer('rename-player', { playerId: someone().id, name: pick(NAMES) }))),
      add: () => evening.add(pick(NAMES)),
      move: () => evening.offer('set-teams', { places: [{ playerId: someone().id, team: below(2) }] }),
      box: () => evening.offer('set-player-roster', { playerId: someone().id, rosterId: pick([null, ...boxes]) }),
      restart: () => (evening = evening.restart({ seed: 1000 + seed * 1000 + evening.host.ledger().revision })),
      wait: () => evening.clock.pass(2000),
    };
    const names = [...Object.keys(moves), 'act', 'act', 'act', 'act', 'say', 'say', 'redeem'];

    for (let turn = 0; turn < 120; turn++) {
      for (const name of [pick(names), ...Array(pick([0, 4, 4])).fill('wait')]) {
        const [showId, wasDecided] = [evening.get(showAtom).id, decided(evening)];
        moves[name]();
        const run = evening.get(showAtom).id !== showId && evening.get(runAtom);
        if (run) seen.boxedSeats += expectInBoxes(evening, run);
        const belongsTo = run ? redeemedIn.get(run.askedBy.name) : 'any';
        if (run && redeemedIn.has(run.askedBy.name) && belongsTo !== 'any') {
          expect(run.redraws.matchId).toBe(belongsTo);
          seen.rewardRuns++;
        }
        // While time passes or a reward comes, nothing but a reward can decide a match.
        for (const id of ['wait', 'redeem'].includes(name) ? decided(evening) : [])
          if (!wasDecided.includes(id)) expect([++seen.rewardOutcomes, ...redeemedIn.values()]).toContain(id);
        expectOnePlace(evening);
        seen.mostWins = Math.max(seen.mostWins, expectScoreOfLog(evening));
      }
    }
    seen.held += evening.get(redemptionsAtom).filter(({ failure }) => failure).length;
  }
  expect(Object.entries(seen).filter(([name, count]) => count < (name === 'mostWins' ? 3 : 20))).toEqual([]);
}, 120_000);
