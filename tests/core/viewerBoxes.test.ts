import { describe, expect, it } from 'vitest';
import { boxOf } from '../../src/core/formats/lobby/boxes.ts';
import { historyAtom } from '../../src/core/play/matchLog.ts';
import { showAtom } from '../../src/core/play/run.ts';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { stateAtom } from '../../src/core/slice.ts';
import { codeOf, openLobby } from '../support/lobby.ts';

const RARE = bundledUnits.filter(({ isFeatured }) => !isFeatured).map(({ id }) => id);
const BOX = RARE.slice(0, 6);
const idNamed = (name) => bundledUnits.find((unit) => unit.name === name).id;
const withoutLog = ({ get }) => ({ ...get(stateAtom), chatLog: null });

/** Ann and Bo are viewers with cards. */
function dealt(box = BOX, players = ['Streamer']) {
  const lobby = openLobby(players);
  lobby.say('Ann', `!box ${codeOf(box)}`);
  lobby.join('Ann', 'Bo');
  lobby.perform('fill-seats');
  lobby.run('draw-lobby');
  return lobby;
}

describe('!box', () => {
  const code = codeOf(BOX);

  it.each([
    ['as it is', `!box ${code}`],
    ['in capitals', `!BOX ${code.toUpperCase()}`],
    ['with what chat clients add', ` !box\u00a0\u200b ${code} \u034f \u{e0000}\u2800`],
    ['broken by spaces', `!box ${code.slice(0, 30)} ${code.slice(30)}`],
    ['in a long link', `!box https://someone.example/${'long/'.repeat(12)}#box=${code}&name=Mine`],
    ['with talk after it', `!box ${code} thanks!`],
  ])('keeps a code %s, in any tab', (_how, line) => {
    const lobby = openLobby([]);
    lobby.perform('solo');
    expect([lobby.ask('Ann', line), lobby.player('Ann').boxCode]).toEqual([null, code]);
  });

  it('deals their seat from it on later evenings too, before a roster that the streamer has chosen', () => {
    let lobby = dealt();
    lobby.giveBox('Ann', 'featured');
    for (let evening = 0; evening < 5; evening++) {
      lobby = lobby.restart({ seed: evening });
      lobby.run('draw-lobby');
      expect(BOX).toEqual(expect.arrayContaining(lobby.hands().Ann));
    }
  });

  it.each([
    [`${code.slice(0, -1)}${code.endsWith('q') ? 'p' : 'q'}`, 'box-code-mistyped'],
    ['hello', 'box-code-mistyped'],
    [`${code} ${codeOf(RARE)}`, 'box-codes-several'],
    [codeOf(BOX.slice(0, 1)), 'box-too-small'],
  ])('refuses “%s”, and changes nothing', (text, refusal) => {
    const lobby = dealt();
    const before = withoutLog(lobby);
    expect(['Ann', 'Stranger'].map((viewer) => lobby.ask(viewer, `!box ${text}`))).toEqual([refusal, refusal]);
    expect(withoutLog(lobby)).toEqual(before);
  });

  it('is no step for Undo, and does not stand in its way', () => {
    const lobby = openLobby(['Ann', 'Bo']);
    lobby.giveBox('Ann', 'full');
    lobby.ask('Ann', `!box ${code}`);
    expect([lobby.perform('undo'), boxOf(lobby.get, lobby.player('Ann')).members.length]).toEqual([null, BOX.length]);
  });
});

describe('!donthave', () => {
  it('draws that card alone again, uses no reroll, and is remembered', () => {
    const lobby = dealt(BOX.slice(0, 3));
    lobby.settings({ mostRerolls: 0 });
    const before = lobby.hands();
    expect(lobby.ask('Ann', '!donthave 2')).toBeNull();
    const third = BOX.slice(0, 3).find((id) => !before.Ann.includes(id));
    expect(lobby.hands()).toEqual({ ...before, Ann: [before.Ann[0], third] });
    expect(lobby.get(historyAtom).map(({ seats }) => seats.some(({ rerolls }) => rerolls))).toEqual([false]);
    const later = lobby.restart();
    for (let match = 0; match < 5; match++) expect(later.run('draw-lobby')).not.toContain(before.Ann[1]);
  });

  it.each([
    ['Egghead Nami', ['Egghead Nami']],
    ['nami', ['Egghead Nami']],
    ['ナミ', ['Egghead Nami']],
    ['shnaks', ['FILM RED Shanks']],
    ['1 and 2', ['Egghead Nami', 'FILM RED Shanks']],
    ['zoro', []],
    ['3', []],
    ['a', []],
    ['', []],
  ])('“%s” means %j', (text, names) => {
    const lobby = dealt(['Egghead Nami', 'FILM RED Shanks'].map(idNamed));
    lobby.say('Ann', `!box ${codeOf(RARE)}`);
    expect(lobby.ask('Ann', `!donthave ${text}`)).toBe(names.length > 0 ? null : 'card-unknown');
    expect([...(lobby.player('Ann').lacks ?? [])].sort()).toEqual(names.map(idNamed).sort());
  });

  it('holds for a player with no box, and for the cards that they take over', () => {
    const lobby = dealt();
    lobby.join('Cy');
    const [kept, lacked] = lobby.hands().Bo;
    lobby.send('set-lack', { playerId: lobby.idOf('Cy'), characterId: lacked, isLacked: true });
    lobby.run('swap-player', { player: 'Bo' });
    expect([lobby.hands().Cy[0], lobby.hands().Cy.includes(lacked)]).toEqual([kept, false]);
  });

  it('is given as often in a match as the streamer allows, whatever is undone', () => {
    const lobby = dealt();
    expect([1, 2, 3].map(() => lobby.ask('Bo', '!donthave 1'))).toEqual([null, null, 'no-lacks-left']);
    lobby.perform('undo');
    expect([lobby.ask('Bo', '!donthave 2'), lobby.player('Bo').lacks.length]).toEqual(['no-lacks-left', 2]);
    lobby.run('draw-lobby');
    expect(lobby.ask('Bo', '!donthave 1')).toBeNull();
  });

  it('from several at once loses none, and a lock does not hold the card', () => {
    const lobby = dealt(BOX, ['Cy']);
    lobby.perform('lock-player', { player: 'Bo' });
    const before = lobby.hands();
    for (const viewer of ['Ann', 'Bo', 'Cy']) {
      lobby.say(viewer, '!donthave 1');
      lobby.clock.pass(700);
    }
    lobby.clock.pass(20_000);
    for (const [name, cards] of Object.entries(lobby.hands()))
      expect([cards[0] === before[name][0], cards[1]]).toEqual([false, before[name][1]]);
  });

  it('can be undone by the streamer, and is not then drawn again', () => {
    const lobby = dealt();
    const before = lobby.hands();
    lobby.ask('Bo', '!donthave 1');
    lobby.perform('undo');
    const { id } = lobby.get(showAtom);
    lobby.clock.pass(20_000);
    expect([lobby.hands(), lobby.get(showAtom).id]).toEqual([before, id]);
  });

  it('changes nothing from somebody with no cards, after the match, or where no other card is left', () => {
    const lobby = dealt(BOX.slice(0, 2));
    lobby.join('Waiting');
    const before = withoutLog(lobby);
    const asked = ['Stranger', 'Waiting', 'Ann'].map((viewer) => lobby.ask(viewer, '!donthave 1'));
    expect([asked, withoutLog(lobby)]).toEqual([['no-cards', 'no-cards', 'no-replacement'], before]);
    lobby.perform('team-a-won');
    expect(lobby.ask('Bo', '!donthave 1')).toBe('no-cards');
  });

  it('is corrected by the streamer, or by another box', () => {
    const lobby = dealt();
    for (const card of '12') lobby.ask('Ann', `!donthave ${card}`);
    const [first, second] = lobby.player('Ann').lacks;
    lobby.send('set-lack', { playerId: lobby.idOf('Ann'), characterId: first, isLacked: false });
    lobby.ask('Ann', `!box ${codeOf(BOX)}`);
    expect(lobby.player('Ann').lacks).toEqual([second]);
    lobby.ask('Ann', `!box ${codeOf(RARE)}`);
    expect(lobby.player('Ann').lacks).toEqual([]);
  });
});
