import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { drawnSeatsAtom, hasLeft, lineUpAtom, lobbySlice, lockedIdsAtom } from '../../src/core/formats/lobby/lobby.ts';
import { seriesAtom, winsOf } from '../../src/core/formats/lobby/series.ts';
import { pack } from '../../src/core/pack.ts';
import { historyAtom } from '../../src/core/play/matchLog.ts';
import { playerNamed, playersAtom } from '../../src/core/play/players/players.ts';
import { salvageState } from '../../src/core/session/salvage.ts';
import { unsealState } from '../../src/core/session/slices.ts';
import { readJournal } from '../../src/core/sync/journal.ts';
import { outboxIn } from '../../src/io/storage/outbox.ts';
import { fakeClock } from '../support/evening.ts';
import { reopenLobby } from '../support/lobby.ts';

// Release 2 made it: a series at 2-1 with viewers, boxes, a lock and one who has left. It also has what that release showed
// after each Undo, and after some commands that a page had pending.
const SAMPLE = JSON.parse(readFileSync('tests/samples/version-2/viewer-night.json', 'utf8'));
const stored = () => JSON.parse(SAMPLE.journal).value.slices;

function upgraded(slices = stored()) {
  const { value } = JSON.parse(SAMPLE.journal);
  const { ledger, fault } = readJournal([JSON.stringify({ version: 1, value: { ...value, slices } })]);
  expect(fault).toBeNull();
  return reopenLobby({ ledger, seed: 77, clock: fakeClock(SAMPLE.at) }).restart();
}

function viewOf(lobby) {
  const { get } = lobby;
  const names = (players) => players.map(({ name }) => name).join(' ');
  return {
    shown: lobby.shown().join(' '),
    teams: lobby
      .teams()
      .map((team) => team.join(' '))
      .join('|'),
    waiting: lobby.waiting().join(' '),
    drawn: get(drawnSeatsAtom)
      .map(({ player, rerolls = 0 }) => `${player.name}:${rerolls}`)
      .join(' '),
    boxes: names(get(lineUpAtom).filter(({ rosterId }) => rosterId)),
    locked: names(get(lockedIdsAtom).map((id) => get(playersAtom).get(id))),
    left: names(get(lineUpAtom).filter(hasLeft)),
    score: get(lobbySlice.atom)
      .sides.map(({ id }) => winsOf(get(seriesAtom).matches, id))
      .join('-'),
    matches: lobby.history().length,
  };
}

describe('release 2’s viewer night', () => {
  it('is undone step by step as that release undid it, and redone', () => {
    const lobby = upgraded();
    const seen = [viewOf(lobby)];
    while (!lobby.perform('undo')) seen.push(viewOf(lobby));
    expect(seen).toEqual(SAMPLE.undone);
    for (const _ of seen.slice(1)) expect(lobby.perform('redo')).toBeNull();
    expect(viewOf(lobby)).toEqual(SAMPLE.undone[0]);
  });

  it('goes on: its viewers are known, a box waits for one who returns, and the series is won', () => {
    const lobby = upgraded();
    expect(lobby.ask('taro_jp', '!join', 'everyone', { viewerName: 'Taro' })).toBeNull();
    lobby.say('UC1', '!join', 'everyone', { platform: 'youtube', viewerName: 'Di' });
    expect([viewOf(lobby).left, lobby.waiting().at(-1), playerNamed(lobby.get, 'Di').rosterId]).toEqual([
      '',
      'Di',
      playerNamed(lobby.get, 'Ann').rosterId,
    ]);
    expect([lobby.ask('Mod', '!undo', 'moderator'), viewOf(lobby).locked]).toEqual([null, '']);
    expect(lobby.perform('reroll-player', { player: 'Ann' }).code).toBe('no-rerolls-left');
    lobby.perform('team-a-won');
    expect(lobby.record().score).toMatchObject({ teams: [3, 1], seats: [3, 3, 1, 1], champion: 0 });
  });

  it('takes the commands that a page had pending', () => {
    const lobby = upgraded();
    const texts = new Map(SAMPLE.pending.map((sealed, place) => [`opbrPending:${place}`, JSON.stringify(sealed)]));
    const pending = outboxIn({ keys: () => [...texts.keys()], read: (key) => texts.get(key) }).read();
    const refusals = pending.map(({ command }) => [lobby.offer(command.type, command), lobby.clock.pass(9000)][0]);
    expect([refusals, viewOf(lobby)]).toEqual([SAMPLE.pending.map(() => null), SAMPLE.afterPending]);
  });

  it('finishes a draw that was running', () => {
    const [slices, { run }] = [stored(), SAMPLE.pending[0].value.command];
    slices.show.value.run = run;
    const lobby = upgraded(slices);
    expect([lobby.shown(), lobby.history().length]).toEqual([
      run.seats.map(({ cards }) => cards[0].id),
      SAMPLE.undone[0].matches,
    ]);
  });

  it('has players in the archive too', () => {
    const slices = stored();
    const matches = slices.log.value.pages[1];
    slices.log = {
      version: 3,
      value: { pages: { 1: { count: matches.length, packed: pack(JSON.stringify(matches)) } }, lastPage: 1 },
    };
    expect(upgraded(slices).get(historyAtom)).toEqual(upgraded().get(historyAtom));
  });

  it('loses no more to damage than what is damaged', () => {
    const slices = stored();
    slices.lobby.value.players[0] = null;
    slices.log.value.pages[1][0] = 7;
    const [{ state, isWhole }, whole] = [salvageState(slices), unsealState(stored())];
    expect([isWhole, state.lobby.lineUp, state.log.pages[1], state.queue]).toEqual([
      false,
      whole.lobby.lineUp.slice(1),
      whole.log.pages[1].slice(1),
      whole.queue,
    ]);
  });
});
