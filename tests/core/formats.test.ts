import { describe, expect, it } from 'vitest';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import { progressAtom } from '../../src/core/formats/challenge/progress.ts';
import { verdictAtom } from '../../src/core/formats/open.ts';
import { bansAtom } from '../../src/core/play/bans.ts';
import { historyAtom } from '../../src/core/play/matchLog.ts';
import { modeAtom } from '../../src/core/play/mode.ts';
import { voteAtom } from '../../src/core/play/vote.ts';
import { explain } from '../../src/io/messages/t.ts';
import { CREW } from '../support/evening.ts';
import { openLobby } from '../support/lobby.ts';

const ZEPHYR = 'film-z-zephyr';
const outcomes = ({ get }) => get(historyAtom).map(({ format, outcome }) => [format, outcome]);

function inSolo(options) {
  const evening = openLobby(['Ann', 'Bo'], options);
  evening.perform('solo');
  evening.send('set-chat', { settings: { cooldownSeconds: 0 } });
  return evening;
}

describe('with the lobby open', () => {
  it('draw, and a moderator’s !roll, draw the lobby, though never over a match that is on', () => {
    const lobby = openLobby(['Ann', 'Bo']);
    // !roll is open to everyone, and !drawlobby is not.
    expect(lobby.ask('Cy', '!roll')).toBe('rank-too-low');
    expect([lobby.ask('Mod', '!roll', 'moderator'), lobby.shown().length]).toEqual([null, 4]);
    expect([lobby.ask('Mod', '!roll', 'moderator'), lobby.ask('Mod', '!startvote', 'moderator')]).toEqual([
      'match-on',
      'lobby-on',
    ]);
    expect([lobby.run('draw').length, lobby.history().length, lobby.get(modeAtom)]).toEqual([4, 2, 'lobby']);
  });

  it('reroll and won say what is missing, and then act', () => {
    const lobby = openLobby(['Ann', 'Bo']);
    expect(explain(lobby.perform('won'))).toBe('Draw the lobby first.');
    const before = lobby.run('draw');
    expect(['reroll', 'reroll-1', 'won', 'lost'].map((action) => explain(lobby.perform(action)))).toEqual([
      ...Array(2).fill('Name the player, or a seat from 1 to 8.'),
      ...Array(2).fill('Name the team: A or B.'),
    ]);
    const after = lobby.run('reroll-2', { player: 'Bo' });
    expect(after.map((id, place) => id === before[place])).toEqual([true, true, true, false]);
    expect([lobby.perform('won', { team: 'B' }), lobby.record().score.teams]).toEqual([null, [0, 1]]);
  });

  it.each([
    ['!lost a close one', null],
    ['!WON A CLOSE ONE', null],
    ['!won A gg', 0],
    ['!won a 🎉', 0],
    ['!won both', null],
    ['!won a', 0],
    ['!won A, gg', 0],
    ['!won team a gg', 0],
    ['!lost a', 1],
    ['!won b gg', 1],
  ])('%s makes the winner %j', (text, winner) => {
    const lobby = openLobby(['Ann', 'Bo']);
    lobby.run('draw');
    expect([lobby.ask('Mod', text, 'moderator'), lobby.record().score.winner]).toEqual([
      winner === null ? 'team-missing' : null,
      winner,
    ]);
  });
});

it('a lobby that is left for Solo cannot be scored unseen, and keeps its ban', () => {
  const lobby = openLobby(['Ann', 'Bo']);
  lobby.run('draw');
  lobby.send('ban', { characterId: ZEPHYR, span: 'match' });
  lobby.perform('solo');
  expect(lobby.perform('team-a-won').code).toBe('lobby-off');
  for (const _ of [1, 2]) lobby.draw();
  lobby.perform('won');
  expect(lobby.get(bansAtom)).toMatchObject([[ZEPHYR, { isSpent: false }]]);
  for (const action of ['lobby', 'team-a-won']) lobby.perform(action);
  expect(lobby.get(bansAtom)).toEqual([]);
});

it.each([
  ['a draw', (evening) => evening.draw(2)],
  ['a draw and Clear', (evening) => [evening.draw(), evening.perform('clear')]],
  ['a pin', (evening) => evening.pin(CREW.find(({ id }) => !evening.history()[0].includes(id)).id)],
  ['a draw that is won', (evening) => [evening.draw(), evening.perform('won')]],
  [
    'a reward',
    (evening) => {
      evening.send('map-reward', { title: 'Roll', call: { action: 'randomize' } });
      evening.redeem('Cy', 'Roll');
      evening.clock.pass(20_000);
    },
  ],
])('a challenge’s match is as it was after %s in Solo, and a restart', (_what, meddle) => {
  const first = inSolo({ units: CREW });
  first.startChallenge();
  const cards = first.draw();
  first.perform('solo');
  expect(first.shown()).toEqual([]);
  meddle(first);
  const evening = first.restart();
  evening.perform('challenge');
  expect([evening.shown(), evening.pins(), evening.get(progressAtom).won]).toEqual([cards, [], 0]);
  expect([evening.perform('won'), evening.get(progressAtom).won, evening.history().at(-1)]).toEqual([
    null,
    1,
    [...cards, 'won'],
  ]);
});

describe('a solo draw', () => {
  it('can be won or lost once, with a stamp, and needs neither', () => {
    const evening = inSolo();
    expect(evening.perform('won').code).toBe('no-open-match');
    evening.draw();
    expect(evening.ask('Cy', '!roll')).toBeNull();
    expect([evening.perform('lost'), evening.perform('won').code]).toEqual([null, 'no-open-match']);
    expect([evening.record().verdict.outcome, outcomes(evening)]).toEqual([
      'lost',
      [
        ['solo', 'lost'],
        ['solo', undefined],
      ],
    ]);
    expect([evening.perform('undo'), evening.get(verdictAtom)]).toEqual([null, null]);
  });

  it('that was played stays played, and out of the pool, when its card is rerolled', () => {
    const evening = inSolo();
    const [played] = evening.draw();
    evening.perform('won');
    const [next] = evening.run('reroll');
    expect([evening.history(), evening.pool().includes(played)]).toEqual([[[next], [played, 'won']], false]);
  });
});

describe('a vote', () => {
  function voting() {
    const evening = inSolo();
    const cards = evening.run('start-vote');
    for (const viewer of ['x', 'y']) evening.say(viewer, '2');
    evening.clock.pass(1000);
    return [evening, cards];
  }

  it.each([
    ['Undo and Redo', ['undo', 'redo'], 0],
    ['Clear and Undo', ['clear', 'undo'], 0],
    ['Undo once it has closed', ['undo'], 60_000],
  ])('returns with its ballots after %s', (_what, actions, waitMs) => {
    const [evening, cards] = voting();
    evening.clock.pass(waitMs);
    expect(actions.map((action) => evening.perform(action)).filter(Boolean)).toEqual([]);
    evening.say('x', '1');
    evening.clock.pass(1000);
    expect([evening.shown(), evening.record().vote.counts]).toEqual([cards, [0, 2]]);
    evening.clock.pass(30_000);
    expect([evening.shown(), evening.get(voteAtom)]).toEqual([[cards[1]], null]);
  });

  it('has its winner seen before anybody can roll', () => {
    const [evening, cards] = voting();
    evening.clock.pass(evening.get(voteAtom).endsAt - evening.clock.now());
    expect([evening.ask('Cy', '!roll'), evening.shown()]).toEqual(['vote-just-closed', [cards[1]]]);
    evening.say('Cy', '!roll');
    evening.clock.pass(RUN_MS);
    expect(evening.history()).toHaveLength(2);
  });
});
