import { expect, it } from 'vitest';
import { logSlice, matchesSince } from '../../src/core/play/matchLog.ts';
import { playersAtom } from '../../src/core/play/players/players.ts';
import { statsOf } from '../../src/core/play/stats.ts';
import { catalogAtom } from '../../src/core/roster/library.ts';
import { CREW } from '../support/evening.ts';
import { openLobby } from '../support/lobby.ts';

const rowsOf = (tallies) => tallies.map(({ label, wins, losses }) => `${label} ${wins}-${losses}`);

it('add up challenges and lobbies by character, class, color and player, and follow Undo', () => {
  const lobby = openLobby(['Ann', 'Bo'], { units: CREW });
  const stats = () =>
    statsOf(matchesSince(lobby.get(logSlice.atom), 0), lobby.get(catalogAtom), lobby.get(playersAtom));
  lobby.startChallenge();
  for (const [search, outcome] of [
    ['nami', 'lost'],
    ['nami', 'won'],
    ['robin', 'won'],
    ['zoro', 'lost'],
    ['usopp', 'won'],
    ['luffy', null],
  ]) {
    lobby.filter({ search });
    lobby.draw();
    if (outcome) lobby.perform(outcome);
  }
  lobby.filter({ search: 'zoro' });
  lobby.perform('lobby');
  lobby.rules({ allDifferent: false });
  lobby.settings({ cardsEach: 1 });
  lobby.run('draw-lobby');
  lobby.perform('team-b-won');

  expect(rowsOf(stats().characters)).toEqual(['Robin 1-0', 'Usopp 1-0', 'Nami 1-1', 'Zoro 1-2']);
  expect(rowsOf(stats().classes)).toEqual(['Runner 2-1', 'Defender 1-0', 'Attacker 1-2']);
  expect(rowsOf(stats().colors)).toEqual(['Dark 1-0', 'Red 1-0', 'Blue 1-1', 'Green 1-2']);
  expect(rowsOf(stats().players)).toEqual(['Bo 1-0', 'Ann 0-1']);
  expect(stats().own).toMatchObject({ wins: 3, losses: 2, bestStreak: 2 });
  lobby.perform('undo');
  expect(stats().players).toEqual([]);
});
