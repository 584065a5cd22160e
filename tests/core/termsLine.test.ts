import { expect, it } from 'vitest';
import { termsLineAtom } from '../../src/core/formats/termsLine.ts';
import { clauseText } from '../../src/io/messages/clauseText.ts';
import { ENGLISH } from '../../src/io/messages/t.ts';
import { openEvening } from '../support/evening.ts';
import { openLobby } from '../support/lobby.ts';

const lineOf = ({ get }) =>
  get(termsLineAtom)
    ?.map((clause) => clauseText(clause, ENGLISH, 'en'))
    .join(' · ') ?? null;

it('says nothing of a plain draw, or of a lobby with no players', () => {
  expect([lineOf(openEvening()), lineOf(openLobby([]))]).toEqual([null, null]);
});

it.each([
  ['none', '4 vs 4'],
  ['fair-fight', '4 vs 4 · Fair fight · At most 2 EX · Equal rarities · +1 more'],
  ['no-cola', '4 vs 4 · Banned: Cola'],
  ['runner-and-defender', '4 vs 4 · A Runner and a Defender · Card 1: Runner · Card 2: Defender'],
  ['underdogs', '4 vs 4 · Underdogs · Only 4★, 3★, 2★'],
])('has a lobby’s rules %s', (name, line) => {
  const lobby = openLobby();
  lobby.perform('rules', { name });
  expect(lineOf(lobby)).toBe(line);
});

it('leaves out the rules that do not apply to Solo, and names the first bans', () => {
  const evening = openEvening();
  evening.perform('rules', { name: 'fair-fight' });
  expect(lineOf(evening)).toBe(null);
  for (const name of ['Zoro', 'Nami', 'Robin']) evening.perform('ban-for-evening', { name });
  evening.perform('deal', { name: 'kinds' });
  expect(lineOf(evening)).toBe('Play anyone of your card’s kind · Banned: Zoro, Nami +1');
});

it('has a challenge’s goal, and a bracket’s round', () => {
  const lobby = openLobby();
  lobby.perform('start-challenge', { name: '5-in-a-row' });
  expect(lineOf(lobby)).toBe('5 wins without a loss');
  lobby.send('set-bracket', { settings: { teamSize: 2, bestOf: 3 } });
  lobby.perform('new-bracket');
  lobby.perform('deal', { name: 'draft' });
  expect(lineOf(lobby)).toBe('Semi-finals · Best of 3 · 2 vs 2 · Draft');
  lobby.send('set-bracket', { settings: { teamSize: 2, bestOf: 1 } });
  lobby.perform('new-bracket');
  lobby.perform('deal', { name: 'cards' });
  lobby.play();
  lobby.play();
  expect(lineOf(lobby)).toBe('Up next · Final · 2 vs 2');
  lobby.perform('draw-lobby');
  expect(lineOf(lobby)).toBe('Final · 2 vs 2');
});

it('Duel seats two from the queue, and refuses a third', () => {
  const lobby = openLobby([]);
  lobby.perform('rules', { name: 'duel' });
  lobby.join('Ann', 'Bo', 'Cy');
  lobby.perform('fill-seats');
  lobby.run('draw-lobby');
  expect([lineOf(lobby), lobby.waiting()]).toEqual(['1 vs 1 · Duel · Equal rarities · Different people', ['Cy']]);
  lobby.add('Di');
  expect(lobby.perform('draw-lobby')).toMatchObject({ code: 'not-one-on-one', values: { count: 3 } });
});
