import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/core/limits.ts';
import { careersOf } from '../../src/core/play/careers.ts';
import { historyAtom } from '../../src/core/play/matchLog.ts';
import { playersSlice, shardOf } from '../../src/core/play/players/player.ts';
import { playersAtom } from '../../src/core/play/players/players.ts';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { sealState, unsealState } from '../../src/core/session/slices.ts';
import { stateAtom } from '../../src/core/slice.ts';
import { codeOf, openLobby, reopenLobby, YOUTUBE } from '../support/lobby.ts';

const CODE = codeOf(bundledUnits.slice(0, 30).map(({ id }) => id));
const listed = ({ get }) =>
  careersOf(get(playersAtom), get(historyAtom)).map(({ player, wins, losses }) => `${player.name} ${wins}-${losses}`);
const withState = (lobby, state) =>
  reopenLobby({ clock: lobby.clock, seed: 77, ledger: { ...lobby.host.ledger(), state } });

/** One person has lost a match from Twitch, with a box, and then won one from YouTube. */
function onTwoPlatforms() {
  const lobby = openLobby(['Me']);
  lobby.night({ seatCount: 2, rejoins: false });
  lobby.say('ann_tv', `!box ${CODE}`);
  lobby.say('ann_tv', '!join Slayer');
  lobby.say('UC77', '!join', 'everyone', { ...YOUTUBE, viewerName: 'Annie' });
  for (const team of 'ab') {
    lobby.perform('next-match');
    lobby.play(team);
  }
  return lobby;
}
const merge = (lobby, name, other) =>
  lobby.offer('merge-players', { playerId: lobby.idOf(name), otherId: lobby.idOf(other) });

it('lists everyone with their record, those who have played last first', () => {
  const lobby = onTwoPlatforms();
  lobby.join('Bo');
  expect(listed(lobby)).toEqual(['Annie 1-0', 'Me 1-1', 'ann_tv 0-1', 'Bo 0-0']);
});

describe('merging', () => {
  it.each([
    ['ann_tv', 'Annie'],
    ['Annie', 'ann_tv'],
  ])('%s with %s makes one player of that name, with all that both had, and Undo parts them', (name, other) => {
    const lobby = onTwoPlatforms();
    expect(merge(lobby, name, other)).toBeNull();
    lobby.join('ann_tv');
    expect([listed(lobby.restart()).sort(), lobby.teams().flat(), lobby.waiting()]).toEqual([
      [`${name} 1-1`, 'Me 1-1'].sort(),
      ['Me', name],
      [],
    ]);
    expect(lobby.player(name)).toMatchObject({ boxCode: CODE, gameName: 'Slayer', identities: { length: 2 } });
    const again = onTwoPlatforms();
    merge(again, name, other);
    again.join('ann_tv');
    expect([again.perform('undo'), listed(again)]).toEqual([null, ['Annie 1-0', 'Me 1-1', 'ann_tv 0-1']]);
    expect(['Annie', 'ann_tv'].map((own) => [again.player(own).identities.length, again.player(own).boxCode])).toEqual([
      [1, undefined],
      [1, CODE],
    ]);
  });

  it('is refused for two who are in one match', () => {
    expect(merge(onTwoPlatforms(), 'Me', 'Annie').code).toBe('players-both-in-play');
  });
});

describe('forgetting', () => {
  it('leaves nothing of their accounts, their in-game name or their box, also after a merge', () => {
    const lobby = onTwoPlatforms();
    lobby.clock.pass(10_000);
    merge(lobby, 'Annie', 'ann_tv');
    lobby.send('forget-players', { playerIds: [lobby.idOf('Annie')] });
    const stored = JSON.stringify(lobby.get(stateAtom));
    expect([CODE, 'Slayer', 'UC77', 'youtube', '"ann_tv","platform"'].filter((text) => stored.includes(text))).toEqual(
      [],
    );
    expect([listed(lobby), lobby.teams().flat()]).toEqual([['Me 1-1'], ['Me']]);
    for (let step = 0; step < 20; step++) lobby.perform('undo');
    expect([lobby.player('Annie'), lobby.player('ann_tv')]).toEqual([undefined, undefined]);
  });

  it('keeps their name in History, and they come back as a stranger', () => {
    const lobby = onTwoPlatforms();
    lobby.send('forget-players', { playerIds: [lobby.idOf('ann_tv')] });
    lobby.join('ann_tv');
    expect([
      lobby.get(historyAtom)[1].seats[1].player.name,
      listed(lobby).at(-1),
      lobby.player('ann_tv').boxCode,
    ]).toEqual(['ann_tv', 'ann_tv 0-0', undefined]);
  });
});

it('refuses a newcomer past the limit, until somebody is forgotten', () => {
  const [empty, shards] = [openLobby([]), {}];
  for (let number = 0; number < LIMITS.players; number++) {
    const [id, name] = [`@v${number}`, `v${number}`];
    (shards[shardOf(id)] ??= {})[id] = { id, name, identities: [{ platform: 'twitch', id: name, name }] };
  }
  const lobby = withState(empty, { ...empty.get(stateAtom), players: { shards } });
  const refusals = [lobby.ask('v9', '!join'), lobby.ask('New', '!join'), lobby.add('Typed').code];
  lobby.send('forget-players', { playerIds: ['@v1'] });
  expect([...refusals, lobby.ask('New', '!join')]).toEqual([null, 'players-too-many', 'players-too-many', null]);
});

it('players who were stored in one list open whole, and so do Undo’s steps about them', () => {
  const lobby = openLobby(['Bbo', 'Cy']);
  lobby.type('Bob', 'Cy');
  const sealed = sealState(lobby.get(stateAtom));
  const steps = JSON.stringify(sealed.undo.value).replaceAll(/"shards","\d+"/g, '"byId"');
  const byId = Object.assign({}, ...Object.values(lobby.get(playersSlice.atom).shards));
  expect(steps).toContain('["players","byId","@bbo","name"]');
  const older = { ...sealed, players: { version: 1, value: { byId } }, undo: { version: 1, value: JSON.parse(steps) } };
  const opened = withState(lobby, unsealState(older));
  expect([opened.teams().flat(), opened.perform('undo'), opened.teams().flat()]).toEqual([
    ['Bob', 'Cy'],
    null,
    ['Bbo', 'Cy'],
  ]);
});
