import { describe, expect, it } from 'vitest';
import { STEP_COUNT } from '../../src/core/draw/timeline.ts';
import { lineUpAtom, presentAtom } from '../../src/core/formats/lobby/lobby.ts';
import { ROTATIONS } from '../../src/core/formats/lobby/night/settings.ts';
import { SUBSCRIBER_RULES, waitingAtom } from '../../src/core/formats/lobby/queue.ts';
import { LIMITS } from '../../src/core/limits.ts';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { openLobby } from '../support/lobby.ts';
import { seededDice } from '../support/walkDice.ts';

const queue = (lobby, settings) => lobby.send('set-queue', { settings });

describe('!join', () => {
  it('remembers an in-game name, until another is given', () => {
    const lobby = openLobby([]);
    const names = ['!join  @Pirate  King \u034f', '!join', '!leave', '!join \u2800', '!join ルフィ'].map((line) => {
      lobby.say('Ann', line);
      return lobby.player('Ann').gameName;
    });
    expect([names, lobby.waiting()]).toEqual([[...Array(4).fill('@Pirate King'), 'ルフィ'], ['Ann']]);
  });

  it('keeps a viewer’s place when they type it again, also in a closed queue', () => {
    const lobby = openLobby([]);
    lobby.join('Ann', 'Bo');
    lobby.perform('close-queue');
    expect([lobby.ask('Ann', '!join Slayer'), lobby.waiting()]).toEqual([null, ['Ann', 'Bo']]);
  });

  it('refuses a name that is too long', () => {
    const lobby = openLobby([]);
    const line = `!join ${'x'.repeat(LIMITS.playerNameLength + 1)}`;
    expect([lobby.ask('Ann', line), lobby.player('Ann')]).toEqual(['game-name-too-long', undefined]);
  });

  it('that arrive together are stored and published together', async () => {
    const lobby = openLobby([]);
    await lobby.wait(200);
    const [saves, published] = [lobby.saves.length, lobby.published.length];
    for (let viewer = 0; viewer < 50; viewer++) {
      lobby.join(`viewer${viewer}`);
      lobby.clock.pass(1);
      await new Promise(setImmediate);
    }
    await lobby.wait(100);
    expect([lobby.saves.slice(saves).map(({ length }) => length), lobby.published.length - published]).toEqual([
      [50],
      1,
    ]);
  });

  it('that come so fast that no timer rings cost a running draw no step', () => {
    const lobby = openLobby(['Ann', 'Bo']);
    const before = lobby.published.length;
    lobby.perform('draw-lobby');
    for (let viewer = 0; viewer < 250; viewer++) {
      lobby.clock.stall(20);
      lobby.join(`viewer${viewer}`);
    }
    expect(lobby.published.slice(before).filter(({ results }) => results)).toHaveLength(STEP_COUNT);
  });

  it('that has just arrived is stored when the host stops', async () => {
    const lobby = openLobby([]);
    lobby.join('Ann');
    await lobby.host.stop();
    expect(lobby.saves.flat().at(-1).revision).toBe(lobby.host.ledger().revision);
  });
});

describe('the streamer', () => {
  it('lets subscribers go first, or alone', () => {
    const lobby = openLobby([]);
    lobby.join('Ann');
    lobby.say('Sub', '!join', 'subscriber');
    expect(lobby.waiting()).toEqual(['Ann', 'Sub']);
    queue(lobby, { subscribers: 'only' });
    expect([lobby.ask('Bo', '!join'), lobby.ask('Vip', '!join', 'vip'), lobby.waiting()]).toEqual([
      'subscribers-only',
      null,
      ['Sub', 'Vip', 'Ann'],
    ]);
  });

  it('reorders the queue, which no subscriber or lot then changes, and Undo takes it back after a viewer has left', () => {
    const lobby = openLobby(['Me']);
    queue(lobby, { subscribers: 'first', order: 'lot' });
    lobby.join('a', 'b', 'c', 'd');
    const move = (name, to) => lobby.send('move-in-queue', { playerId: lobby.idOf(name), toPlaceOf: lobby.idOf(to) });
    move('c', 'a');
    move('a', 'b');
    lobby.say('Sub', '!join', 'subscriber');
    lobby.perform('fill-seats');
    expect(lobby.teams().flat()).toEqual(['Me', 'c', 'b', 'a', 'Sub', 'd']);
    lobby.perform('undo');
    lobby.say('b', '!leave');
    expect([lobby.perform('undo'), lobby.perform('undo'), lobby.waiting()]).toEqual([
      null,
      null,
      ['Sub', 'a', 'c', 'd'],
    ]);
  });

  it('blocks a viewer, who loses their place and gets back in by no way until that is lifted', () => {
    const lobby = openLobby(['Me']);
    lobby.join('Ann');
    lobby.perform('fill-seats');
    lobby.join('Bo');
    lobby.send('map-reward', { title: 'Seat', call: { action: 'add-player' } });
    const block = (name, isBlocked) => lobby.send('set-blocked', { playerId: lobby.idOf(name), isBlocked });
    for (const name of ['Ann', 'Bo']) block(name, true);
    lobby.redeem('Bo', 'Seat');
    expect([lobby.ask('Ann', '!join'), lobby.ask('Bo', '!join')]).toEqual(['viewer-blocked', 'viewer-blocked']);
    expect([lobby.get(presentAtom).length, lobby.waiting()]).toEqual([1, []]);
    block('Bo', false);
    expect([lobby.waiting(), lobby.ask('Bo', '!join'), lobby.waiting()]).toEqual([[], null, ['Bo']]);
  });
});

const UNITS = bundledUnits.slice(0, 24).map((unit) => ({ ...unit, isFeatured: true }));

function expectOnePlace({ get }) {
  const ids = [...get(lineUpAtom), ...get(waitingAtom)].map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
}

it('nobody is in two places, and nobody who waits is passed over for ever, however many favoured newcomers there are', () => {
  const seen = { seated: 0, passedOver: 0 };
  for (let seed = 0; seed < 24; seed++) {
    const { pick, below, oneIn } = seededDice(seed);
    let lobby = openLobby(['Me'], { units: UNITS, seed });
    queue(lobby, { subscribers: SUBSCRIBER_RULES[seed % 3], order: seed % 2 ? 'lot' : 'arrival' });
    lobby.night({
      rotation: pick(ROTATIONS),
      matchesEach: 1 + below(2),
      seatCount: pick([2, 4, 8]),
      rejoins: !oneIn(4),
    });
    lobby.settings({ cardsEach: 1 });
    /** Each who waits, in the order of their arrival: how many were there before, and how many seatings they have seen. */
    const waits = new Map();
    const names = [];

    for (let match = 0; match < 30; match++) {
      for (let count = 1 + below(3); count > 0; count--) {
        const name = oneIn(3) && names.length > 0 ? pick(names) : `v${names.push(`v${names.length}`) - 1}`;
        if (oneIn(8)) lobby.say(name, '!leave');
        if (!lobby.waiting().includes(name)) waits.delete(name);
        lobby.say(name, '!join', oneIn(3) ? 'everyone' : 'subscriber');
        expectOnePlace(lobby);
      }
      if (oneIn(10)) lobby = lobby.restart();
      const before = lobby.waiting();
      for (const name of before) if (!waits.has(name)) waits.set(name, { ahead: before.length, seatings: 0 });
      if (lobby.perform('next-match')) continue;
      if (oneIn(5))
        for (const action of ['undo', 'redo']) expect([lobby.perform(action), expectOnePlace(lobby)][0]).toBeNull();
      expectOnePlace(lobby);

      const seated = before.filter((name) => !lobby.waiting().includes(name));
      const lastSeated = Math.max(...seated.map((name) => [...waits.keys()].indexOf(name)));
      for (const [place, [name, wait]] of [...waits].entries()) {
        if (!lobby.waiting().includes(name)) waits.delete(name);
        // Of any three seatings, one takes whoever has waited longest.
        else if (seated.length > 0) expect(++wait.seatings).toBeLessThan(3 * wait.ahead);
        seen.passedOver += Number(waits.has(name) && place < lastSeated);
      }
      seen.seated += seated.length;
      if (lobby.get(presentAtom).length > 1) lobby.play(pick(['a', 'b']));
    }
  }
  expect([seen.seated > 1000, seen.passedOver > 500]).toEqual([true, true]);
}, 120_000);
