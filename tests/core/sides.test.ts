import { describe, expect, it } from 'vitest';
import { sidesAtom } from '../../src/core/formats/lobby/series.ts';
import { historyAtom } from '../../src/core/play/matchLog.ts';
import { openLobby } from '../support/lobby.ts';

const FOUR = ['Ann', 'Bo', 'Cy', 'Di'];
const SIX = [...FOUR, 'Ed', 'Flo'];
const play = (lobby, team) => [lobby.run('draw-lobby'), lobby.perform(`team-${team}-won`)];
const name = (lobby, sideId, typed) => lobby.offer('rename-side', { sideId, name: typed });

describe('a side keeps its score and its name', () => {
  it.each([
    ['by Swap sides', (lobby) => lobby.perform('swap-sides')],
    ['one by one', (lobby) => FOUR.forEach((player, place) => lobby.move(player, place < 2 ? 1 : 0))],
    ['in the list', (lobby) => lobby.type('Cy', 'Di', 'Ann', 'Bo')],
    ['with a substitute', (lobby) => lobby.type('Cy', 'Ed', 'Flo', 'Ann', 'Bo')],
  ])('when the players change over %s', (_how, swap) => {
    const lobby = openLobby(FOUR);
    lobby.settings({ bestOf: 3 });
    name(lobby, 'a', 'Pirates');
    play(lobby, 'a');
    swap(lobby);
    // The stream still shows the match that was played.
    expect(lobby.record().score).toMatchObject({ teams: [1, 0], names: ['Pirates', ''], winner: 0 });
    lobby.run('draw-lobby');
    expect(lobby.record().score).toMatchObject({ teams: [0, 1], names: ['', 'Pirates'] });
    lobby.perform('team-a-won');
    expect(lobby.record().score).toMatchObject({ teams: [1, 1], champion: null });
    play(lobby, 'b');
    expect(lobby.restart().record().score).toMatchObject({ teams: [1, 2], champion: 1 });
  });

  it('when the players change over before the winner is marked', () => {
    const lobby = openLobby(['Ann', 'Bo']);
    lobby.run('draw-lobby');
    lobby.type('Bo', 'Ann');
    lobby.perform('team-a-won');
    lobby.run('draw-lobby');
    expect(lobby.record().score).toMatchObject({ teams: [0, 1], seats: [0, 1] });
  });

  it('where it stands, when only some trade places or nearly all are new', () => {
    const lobby = openLobby(FOUR);
    play(lobby, 'a');
    lobby.type('Ann', 'Cy', 'Bo', 'Di');
    play(lobby, 'a');
    lobby.type('Ed', 'Flo', 'Gus', 'Ann');
    play(lobby, 'a');
    expect(lobby.record().score.teams).toEqual([3, 0]);
  });
});

describe('a side’s name', () => {
  it('shows on stream at once, names the winner in chat, and is kept in History', () => {
    const lobby = openLobby(FOUR);
    lobby.run('draw-lobby');
    name(lobby, 'b', '  Red   Hair ');
    expect(lobby.record().show.lobby.names).toEqual(['', 'Red Hair']);
    expect(lobby.ask('Mod', '!won red hair', 'moderator')).toBeNull();
    name(lobby, 'b', 'Marines');
    expect(lobby.get(historyAtom)).toMatchObject([{ outcome: 'lost', sides: [{ name: '' }, { name: 'Red Hair' }] }]);
  });

  it('is refused if it is too long or the other side’s', () => {
    const lobby = openLobby(FOUR);
    name(lobby, 'a', 'Pirates');
    expect([name(lobby, 'b', 'PIRATES').code, name(lobby, 'b', 'x'.repeat(21)).code]).toEqual([
      'side-name-taken',
      'name-too-long',
    ]);
    expect(lobby.get(sidesAtom).map((side) => side.name)).toEqual(['Pirates', '']);
  });
});

describe('nobody else is moved across', () => {
  it.each([
    ['by remote calls', (lobby) => ['Ed', 'Flo'].forEach((player) => lobby.perform('remove-player', { player }))],
    ['in the list', (lobby) => lobby.type(...FOUR)],
  ])('when two of three are removed %s', (_how, remove) => {
    const lobby = openLobby(SIX);
    remove(lobby);
    expect(lobby.teams()).toEqual([['Ann', 'Bo', 'Cy'], ['Di']]);
  });

  it.each([
    [['Ann', 'Bo', 'Cy', 'Di', 'Ed'], 'Ann Bo Ed|Cy Di'],
    [['Ann', 'Bo', 'Cy', 'Ed', 'Di'], 'Ann Bo|Cy Ed Di'],
    [['Ed', 'Flo', 'Ann', 'Bo', 'Cy', 'Di'], 'Ed Flo Ann Bo|Cy Di'],
    [['Ed', 'Flo', 'Gus', 'Hal', 'Di'], 'Ed Flo Gus|Hal Di'],
    [SIX, 'Ann Bo Ed|Cy Di Flo'],
  ])('when the list becomes %j', (names, teams) => {
    const lobby = openLobby(FOUR);
    lobby.type(...names);
    expect(
      lobby
        .teams()
        .map((team) => team.join(' '))
        .join('|'),
    ).toBe(teams);
  });
});
