import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RUN_MS } from '../../src/core/draw/timeline.ts';
import { lockedIdsAtom } from '../../src/core/formats/lobby/lobby.ts';
import { LIMITS } from '../../src/core/limits.ts';
import { bansAtom } from '../../src/core/play/bans.ts';
import { chatLogSlice } from '../../src/core/play/chat/log.ts';
import { historyAtom } from '../../src/core/play/matchLog.ts';
import { redemptionsAtom } from '../../src/core/session/chat/rewards.ts';
import { holdOf } from '../../src/core/session/chat/rewardTiming.ts';
import { sealState } from '../../src/core/session/slices.ts';
import { openEvening } from '../support/evening.ts';
import { openLobby } from '../support/lobby.ts';

const SEEN_MS = 4000;

function withRewards(rewards = { Roll: 'randomize' }, cooldownSeconds = 0) {
  const evening = openEvening();
  evening.send('set-chat', { settings: { hasStreamerBot: true, cooldownSeconds } });
  for (const [title, action] of Object.entries(rewards))
    evening.send('map-reward', { title, call: typeof action === 'string' ? { action } : action });
  return evening;
}
function lobbyWith(rewards, players = ['Ann', 'Bo']) {
  const lobby = openLobby(players);
  lobby.send('set-chat', { settings: { cooldownSeconds: 0 } });
  for (const [title, action] of Object.entries(rewards)) lobby.send('map-reward', { title, call: { action } });
  return lobby;
}

function runNow(evening) {
  evening.send('mark-reward', { redemptionId: evening.get(redemptionsAtom)[0].id, failure: null });
  evening.clock.pass(60_000);
}

const holds = ({ get }) => get(redemptionsAtom).map((redemption) => holdOf(get, redemption)?.code ?? null);
const askers = ({ get }) =>
  get(historyAtom)
    .flatMap(({ askedBy }) => askedBy.name ?? [])
    .reverse();

describe('a reward', () => {
  it('runs at once when nothing is on, whoever redeems it and however its title is cased', () => {
    const evening = withRewards();
    evening.redeem('Ann', 'Hydrate');
    evening.redeem('Bob', ' ROLL');
    evening.clock.pass(RUN_MS);
    expect([askers(evening), evening.published.some(({ rewards }) => rewards)]).toEqual([['Bob'], false]);
    expect(evening.get(chatLogSlice.atom).lines[0]).toMatchObject({
      text: 'Hydrate',
      refusal: { code: 'reward-unmapped' },
    });
  });

  it('waits for the match’s outcome, on stream and through a restart, and then for the stamp to be seen', () => {
    const first = withRewards();
    first.startChallenge();
    first.draw();
    first.redeem('Ann', 'Roll');
    first.redeem('Bob', 'Roll');
    const evening = first.restart();
    evening.clock.pass(600_000);
    expect([holds(evening), evening.clock.timers.size]).toEqual([['match-on', 'match-on'], 0]);
    expect(evening.published.at(-1).rewards).toMatchObject({
      count: 2,
      next: [{ viewerName: 'Ann', title: 'Roll' }, {}],
    });
    evening.perform('won');
    evening.clock.pass(SEEN_MS - 1);
    expect(evening.isRunning()).toBe(false);
    evening.clock.pass(600_000);
    expect([askers(evening), holds(evening)]).toEqual([['Ann'], ['match-on']]);
  });

  it('that draws waits for a lobby’s winner, unless the streamer wants it now', () => {
    const lobby = lobbyWith({ Again: 'draw-lobby' });
    lobby.run('draw-lobby');
    lobby.redeem('Ann', 'Again');
    lobby.clock.pass(60_000);
    expect([lobby.history().length, holds(lobby)]).toEqual([1, ['match-on']]);
    runNow(lobby);
    expect([lobby.history().length, holds(lobby)]).toEqual([2, []]);
  });

  it('that belongs to the match does not wait for its end, nor behind others', () => {
    const evening = withRewards({ Roll: 'randomize', Flip: 'reveal' });
    evening.options({ suspense: true });
    evening.draw();
    evening.redeem('Ann', 'Roll');
    evening.redeem('Bob', 'Flip');
    evening.clock.pass(2000);
    expect([evening.history().length, holds(evening)]).toEqual([1, [null]]);
  });

  it('keeps the cooldown between rolls', () => {
    const evening = withRewards(undefined, 180);
    evening.redeem('Ann', 'Roll');
    evening.redeem('Bob', 'Roll');
    evening.clock.pass(179_999);
    expect([askers(evening), evening.isRunning()]).toEqual([['Ann'], false]);
    evening.clock.pass(1);
    expect(evening.isRunning()).toBe(true);
  });

  it('that cannot be done stays with its reason, and is not tried over and over', () => {
    const evening = withRewards({ Ban: 'ban-for-evening', Reds: { action: 'preset', preset: 'Gone' } });
    evening.redeem('Ann', 'Ban', 'nobody at all');
    evening.redeem('Bob', 'Reds');
    evening.redeem('Cat', 'Ban', 'zoro');
    evening.clock.pass(1000);
    const { revision } = evening.host.ledger();
    evening.toggle('nami');
    expect([holds(evening), evening.get(bansAtom).map(([id]) => id)]).toEqual([
      ['character-unclear', 'preset-unknown'],
      ['zoro'],
    ]);
    expect(evening.host.ledger().revision).toBe(revision + 1);
  });

  it('is not brought back by Undo or by a backup, and not lost to either', () => {
    const evening = withRewards();
    evening.perform('deselect-all');
    evening.redeem('Ann', 'Roll');
    const backup = sealState(evening.host.ledger().state);
    evening.perform('undo');
    evening.clock.pass(RUN_MS);
    evening.perform('undo');
    evening.perform('deselect-all');
    evening.redeem('Bob', 'Roll');
    evening.send('restore', { state: backup, bringsLink: false });
    expect(evening.get(redemptionsAtom).map(({ viewerName }) => viewerName)).toEqual(['Bob']);
  });

  it('is done exactly once and in order, whatever else goes on', () => {
    const steps = fc.array(fc.constantFrom('redeem', 'randomize', 'clear', 'restart', 300, 6000), { maxLength: 25 });
    const property = fc.property(steps, (given) => {
      let evening = withRewards();
      const redeemers = [];
      evening.options({ autoDeselect: false });
      for (const step of given) {
        if (step === 'redeem') evening.redeem(redeemers[redeemers.push(`v${redeemers.length}`) - 1], 'Roll');
        else if (step === 'restart') evening = evening.restart({ seed: evening.host.ledger().revision });
        else if (typeof step === 'number') evening.clock.pass(step);
        else evening.perform(step);
      }
      evening.clock.pass(600_000);
      expect([askers(evening), holds(evening)]).toEqual([redeemers, []]);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('a reward that acts on a match', () => {
  it('rerolls the challenge’s match as soon as it has landed, and not the next', () => {
    const evening = withRewards({ Again: 'reroll' });
    evening.startChallenge();
    evening.perform('randomize');
    evening.redeem('Ann', 'Again');
    expect(holds(evening)).toEqual(['draw-running']);
    evening.clock.pass(2 * RUN_MS);
    expect(evening.get(historyAtom)).toMatchObject([{ passed: { length: 1 } }]);
  });

  it('rerolls the viewer’s own seat in a lobby, or the player that they name', () => {
    const lobby = lobbyWith({ Again: 'reroll-player', Any: 'reroll' });
    lobby.run('draw-lobby');
    lobby.redeem('Ann', 'Again');
    lobby.redeem('Cy', 'Any', '@Bo please');
    lobby.clock.pass(20_000);
    expect(lobby.get(historyAtom)).toMatchObject([{ seats: [{ rerolls: 1 }, { rerolls: 1 }] }]);
  });

  it('is held on an empty stage, whatever is drawn later, until the streamer runs it', () => {
    const evening = withRewards({ Again: 'reroll' });
    evening.redeem('Ann', 'Again');
    const drawn = evening.draw();
    evening.clock.pass(3_600_000);
    expect([evening.shown(), holds(evening), evening.published.some(({ rewards }) => rewards)]).toEqual([
      drawn,
      ['no-match'],
      false,
    ]);
    runNow(evening);
    expect([evening.shown().includes(drawn[0]), holds(evening)]).toEqual([false, []]);
  });

  it.each([
    ['during the run', () => {}, 'match-gone'],
    ['after it', (lobby) => lobby.clock.pass(8000), 'no-match'],
  ])('wins once when it is redeemed twice %s, also after Undo and in the next match', (_when, wait, reason) => {
    const lobby = lobbyWith({ Win: 'team-a-won' });
    lobby.perform('draw-lobby');
    wait(lobby);
    for (const viewer of ['Cy', 'Di']) lobby.redeem(viewer, 'Win');
    lobby.clock.pass(8000);
    lobby.run('draw-lobby');
    expect([lobby.record().score.teams, holds(lobby)]).toEqual([[1, 0], [reason]]);
    for (const _ of [1, 2]) lobby.perform('undo');
    lobby.clock.pass(8000);
    expect([lobby.record().score.teams, holds(lobby)]).toEqual([[0, 0], [reason]]);
  });

  it('locks, bans and undoes during the match, and never takes back a winner', () => {
    const lobby = lobbyWith({ Lock: 'lock-player', Ban: 'ban-for-match', Back: 'undo' });
    lobby.run('draw-lobby');
    lobby.redeem('Ann', 'Lock');
    lobby.redeem('Cy', 'Ban', 'film z zephyr');
    expect([lobby.get(lockedIdsAtom), lobby.get(bansAtom).length]).toEqual([[lobby.idOf('Ann')], 1]);
    lobby.redeem('Cy', 'Back');
    expect([lobby.get(bansAtom), holds(lobby)]).toEqual([[], []]);
    lobby.perform('team-b-won');
    lobby.redeem('Cy', 'Back');
    lobby.clock.pass(60_000);
    expect([lobby.record().score.teams, holds(lobby)]).toEqual([[0, 1], ['no-match']]);
  });

  it('does not undo a step of another tab’s match', () => {
    const lobby = lobbyWith({ Back: 'undo' });
    lobby.run('draw-lobby');
    lobby.draw();
    lobby.perform('lobby');
    lobby.redeem('Cy', 'Back');
    expect([lobby.history().length, holds(lobby)]).toEqual([2, ['match-gone']]);
  });
});

describe('a reward that draws', () => {
  it('waits for an overlay', () => {
    const evening = withRewards();
    evening.host.setOverlayOpen(false);
    evening.redeem('Ann', 'Roll');
    evening.clock.pass(60_000);
    expect([holds(evening), evening.clock.timers.size]).toEqual([['no-overlay'], 0]);
    evening.host.setOverlayOpen(true);
    expect(evening.isRunning()).toBe(true);
  });

  it('runs in the Lobby tab once the match has its winner, which stays as it was', () => {
    const lobby = lobbyWith({ Roll: 'randomize' });
    const cards = lobby.run('draw-lobby');
    lobby.redeem('Cy', 'Roll');
    expect(holds(lobby)).toEqual(['match-on']);
    lobby.perform('team-a-won');
    lobby.clock.pass(SEEN_MS + RUN_MS);
    expect([askers(lobby), lobby.shown().length]).toEqual([['Cy'], 1]);
    lobby.perform('lobby');
    expect(lobby.shown()).toEqual(cards);
  });

  it('waits for the lobby’s match although another tab is open, as does a new series', () => {
    const lobby = lobbyWith({ Again: 'draw-lobby', Anew: 'new-series' });
    for (const action of ['draw', 'team-a-won', 'draw']) lobby.run(action);
    for (const title of ['Again', 'Anew']) lobby.redeem('Cy', title);
    lobby.perform('solo');
    lobby.clock.pass(60_000);
    expect(holds(lobby)).toEqual(['match-on', 'match-on']);
  });

  it('lets one for the match go first', () => {
    const evening = withRewards({ Roll: 'randomize', Again: 'reroll' });
    evening.run('start-vote');
    evening.redeem('Ann', 'Roll');
    evening.redeem('Bo', 'Again');
    evening.clock.pass(120_000);
    expect([holds(evening), askers(evening)]).toEqual([[], ['Ann']]);
  });

  it.each(['!roll', '!reroll'])('goes before a free %s', (text) => {
    const evening = withRewards();
    evening.startChallenge();
    evening.draw();
    evening.redeem('Ann', 'Roll');
    evening.perform('lost');
    evening.say('Mod', text, 'moderator', { source: 'streamerBot' });
    evening.clock.pass(SEEN_MS + RUN_MS);
    expect(askers(evening)).toEqual(['Ann']);
    expect(Object.values(evening.get(chatLogSlice.atom).lines).at(-1).refusal.code).toBe('reward-first');
  });
});

describe('a redemption', () => {
  it('keeps the player who was meant, wherever they sit later', () => {
    const lobby = lobbyWith({ Kick: 'remove-player', Again: 'reroll-player' }, ['Ann', 'Bo', 'Cy', 'Di']);
    lobby.perform('draw-lobby');
    lobby.redeem('Ed', 'Again', '2');
    lobby.redeem('Ed', 'Kick', '1');
    lobby.move('Bo', 1);
    lobby.move('Di', 0);
    lobby.clock.pass(20_000);
    expect(lobby.teams().flat().sort()).toEqual(['Bo', 'Cy', 'Di']);
    expect(lobby.get(historyAtom)[0].seats.flatMap(({ player, rerolls }) => (rerolls ? player.name : []))).toEqual([
      'Bo',
    ]);
  });

  it('adds its viewer, whatever they have typed, who can then leave', () => {
    const lobby = lobbyWith({ Seat: 'add-player' });
    lobby.redeem('Cy', 'Seat', 'pick me please!!');
    expect([lobby.teams().flat().sort(), lobby.ask('Cy', '!leave')]).toEqual([['Ann', 'Bo', 'Cy'], null]);
  });

  it.each([
    ['are held', 'reroll'],
    ['wait for what never comes', 'draw-lobby'],
  ])('runs behind 200 that %s, and one that waits takes the place of the last of those', (_what, action) => {
    const evening = withRewards({ Never: action, Ban: 'ban-for-evening', Roll: 'randomize' }, 600);
    for (let count = 0; count < LIMITS.queueSize; count++) evening.redeem(`v${count}`, 'Never');
    evening.redeem('Ann', 'Ban', 'zoro');
    expect([evening.get(bansAtom).length, holds(evening).length]).toEqual([1, LIMITS.queueSize]);
    for (const viewer of ['Bo', 'Cy']) evening.redeem(viewer, 'Roll');
    evening.clock.pass(700_000);
    expect(askers(evening)).toEqual(['Bo', 'Cy']);
    expect(Object.values(evening.get(chatLogSlice.atom).lines).at(-1)).toMatchObject({
      viewerName: 'v199',
      refusal: { code: 'reward-dropped' },
    });
  });

  it('runs once by its id, also across a restart', () => {
    const first = withRewards();
    first.redeem('Ann', 'Roll', '', { redemptionId: 'r1' });
    first.clock.pass(60_000);
    const evening = first.restart();
    for (const redemptionId of ['r1', 'r2']) evening.redeem('Ann', 'Roll', '', { redemptionId });
    evening.clock.pass(60_000);
    expect(askers(evening)).toEqual(['Ann', 'Ann']);
  });
});
