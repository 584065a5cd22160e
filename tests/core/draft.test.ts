import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newBudget } from '../../src/core/draw/lineUp/budget.ts';
import { search } from '../../src/core/draw/lineUp/search.ts';
import { PLAIN_RULES } from '../../src/core/draw/rules.ts';
import { SHIPPED_RULES } from '../../src/core/draw/shippedRules.ts';
import { openDraftAtom, POOL_REVEAL_MS } from '../../src/core/formats/lobby/draft/draft.ts';
import { SHIPPED_ORDERS } from '../../src/core/formats/lobby/draft/order.ts';
import { drawnSeatsAtom } from '../../src/core/formats/lobby/lobby.ts';
import { historyAtom } from '../../src/core/play/matchLog.ts';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { catalogAtom } from '../../src/core/roster/library.ts';
import { planOf } from '../../src/core/session/calls.ts';
import { redemptionsAtom } from '../../src/core/session/chat/rewards.ts';
import { stateAtom } from '../../src/core/slice.ts';
import { draftOf, finishDraft, take, turnIn } from '../support/draft.ts';
import { seededRandom } from '../support/evening.ts';
import { EIGHT, openLobby } from '../support/lobby.ts';
import { undoableOf } from '../support/undoable.ts';
import { seededDice } from '../support/walkDice.ts';

function openDraft(players = ['Ann', 'Bo'], { order, seconds = null, before = () => {}, ...options } = {}) {
  const lobby = openLobby(players, options);
  lobby.perform('deal', { name: 'draft' });
  lobby.send('set-draft', { settings: { seconds, ...(order && { order }) } });
  before(lobby);
  return Object.assign(lobby, { refusal: lobby.perform('draw-lobby') });
}

const turnsIn = (lobby) => draftOf(lobby).turns.map(({ seat, move }) => `${draftOf(lobby).seats[seat].name} ${move}s`);
const RECAP = { draws: 1, ex: 0, won: 0, lost: 0, bestStreak: 0, cards: [], players: [] };
const FOUR = EIGHT.slice(0, 4);

describe('the order of turns', () => {
  it.each([
    ['alternate', 'Ann Cy Bo Di Ann Cy Bo Di'],
    ['snake', 'Ann Cy Di Bo Ann Cy Di Bo'],
  ])('%s gives each player one card and then the second', (name, names) => {
    const lobby = openDraft(FOUR, { order: SHIPPED_ORDERS[name] });
    expect(turnsIn(lobby)).toEqual(names.split(' ').map((own) => `${own} picks`));
  });

  it('begins at first with two bans for each team, which its players share', () => {
    const lobby = openDraft(FOUR);
    expect(turnsIn(lobby).slice(0, 6)).toEqual(['Ann bans', 'Cy bans', 'Bo bans', 'Di bans', 'Ann picks', 'Cy picks']);
    expect([draftOf(lobby).turns.length, draftOf(lobby).poolSize]).toEqual([12, 16]);
  });

  it('passes over a team that is full', () => {
    const lobby = openDraft(['Ann', 'Bo', 'Cy'], { order: SHIPPED_ORDERS.alternate });
    expect(turnsIn(lobby).map((turn) => turn.split(' ')[0])).toEqual(['Ann', 'Cy', 'Bo', 'Cy', 'Ann', 'Bo']);
  });

  it.each([
    [
      'no pick for a team',
      [
        { team: 0, move: 'pick' },
        { team: 1, move: 'ban' },
      ],
    ],
    ['nine bans', [...Array(9).fill({ team: 0, move: 'ban' }), ...SHIPPED_ORDERS.alternate]],
    ['26 turns', Array(13).fill(SHIPPED_ORDERS.alternate).flat()],
  ])('is refused with %s', (_name, order) => {
    expect(openLobby().offer('set-draft', { settings: { order } }).code).toBe('order-unplayable');
  });
});

describe('a draft', () => {
  it('ends in a match that can be won, and is in History with its bans', () => {
    const lobby = openDraft();
    const ids = draftOf(lobby).cards.map(({ id }) => id);
    expect([lobby.results(), lobby.history(), lobby.perform('team-a-won').code]).toEqual([[], [], 'lobby-not-drawn']);
    finishDraft(lobby);
    expect(lobby.hands()).toEqual({ Ann: [ids[4], ids[7]], Bo: [ids[5], ids[6]] });
    expect(lobby.results()).toHaveLength(4);
    lobby.perform('team-b-won');
    const [{ deal, banned, outcome }, another] = lobby.get(historyAtom);
    expect([deal, banned.map(({ id }) => id), outcome, another]).toEqual(['draft', ids.slice(0, 4), 'lost', undefined]);
    expect(lobby.record().score.teams).toEqual([0, 1]);
  });

  it('refuses a call out of turn, or for a card that has gone, and changes nothing', () => {
    const lobby = openDraft();
    take(lobby, 2);
    const state = lobby.get(stateAtom);
    const refusals = [
      lobby.perform('pick-card', { card: '1' }),
      lobby.perform('ban-card', { card: '3' }),
      lobby.perform('ban-card', { card: draftOf(lobby).cards[2].name }),
      ...['11', '0', '', 'nobody'].map((card) => lobby.perform('ban-card', { card })),
      lobby.perform('draw-lobby'),
      lobby.perform('next-match'),
    ];
    expect(refusals.map(({ code }) => code)).toEqual([
      'wrong-move',
      'card-gone',
      'card-gone',
      ...Array(4).fill('card-not-in-draft'),
      'draft-on',
      'draft-on',
    ]);
    expect(lobby.get(stateAtom)).toBe(state);
  });

  it('takes one turn when two windows press at once', () => {
    const lobby = openDraft();
    const context = { askedBy: { via: 'page' }, at: 0, random: seededRandom(1) };
    const { type, ...late } = planOf(lobby.get, { action: 'ban-card', card: '2' }, context);
    take(lobby, 0);
    expect([lobby.offer(type, late).code, draftOf(lobby).moves.length]).toEqual(['turn-over', 1]);
  });

  it('takes a turn in chat from its player alone, by number or name, and tells them', async () => {
    const lobby = openLobby(['Ann', 'Bo']);
    lobby.join('Ann', 'Bo');
    const lines = lobby.withBot();
    await lobby.wait(3000);
    expect([lobby.ask('Ann', '!ban spammer'), lobby.ask('Mod', '!deal draft', 'moderator')]).toEqual([
      'no-draft',
      null,
    ]);
    lobby.perform('draw-lobby');
    await lobby.wait(3000);
    expect(lines.at(-1).text).toBe('@Ann Your turn to ban: type !ban and a card’s number.');
    expect(lines.filter(({ text }) => text.includes('No draft'))).toEqual([]);
    expect([lobby.ask('Bo', '!ban 1', 'moderator'), lobby.ask('Zed', '!ban 1')]).toEqual([
      'not-your-turn',
      'not-your-turn',
    ]);
    expect([lobby.ask('Ann', '!ban #２'), lobby.ask('Bo', `!ban ${draftOf(lobby).cards[5].name}`)]).toEqual([
      null,
      null,
    ]);
    expect(draftOf(lobby).moves.map(({ card }) => card)).toEqual([1, 5]);
  });

  it('keeps viewers’ draws off the stage until its match is won', () => {
    const lobby = openDraft();
    lobby.send('map-reward', { title: 'Roll', call: { action: 'randomize' } });
    lobby.redeem('Zed', 'Roll');
    expect(lobby.ask('Mod', '!roll', 'moderator')).toBe('draft-on');
    expect(lobby.get(redemptionsAtom)).toHaveLength(1);
    finishDraft(lobby);
    lobby.perform('team-a-won');
    lobby.clock.pass(60_000);
    expect(lobby.get(redemptionsAtom)).toEqual([]);
  });

  it('waits in its tab, outlasts a restart, and is called off by Clear', () => {
    let lobby = openDraft();
    take(lobby);
    const shown = draftOf(lobby);
    lobby.draw();
    expect([draftOf(lobby), lobby.perform('ban-card', { card: '2' }).code]).toEqual([null, 'lobby-off']);
    lobby = lobby.restart();
    lobby.perform('lobby');
    expect([draftOf(lobby), lobby.record().upNext]).toEqual([shown, null]);
    lobby.perform('clear');
    expect([draftOf(lobby), lobby.perform('ban-card', { card: '2' }).code]).toEqual([null, 'no-draft']);
    lobby.perform('undo');
    expect(draftOf(lobby)).toEqual(shown);
  });

  it('takes the recap off the stream when it begins, and with each turn', () => {
    const lobby = openDraft(['Ann', 'Bo'], {
      before: (own) => [own.draw(), own.perform('lobby'), own.perform('show-recap')],
    });
    expect([lobby.record().recap, lobby.perform('show-recap'), lobby.record().recap.draws]).toEqual([null, null, 1]);
    take(lobby);
    expect(lobby.record().recap).toBe(null);
  });

  it('keeps its players and its terms, whatever is set for the next match', () => {
    const lobby = openDraft();
    lobby.join('Zed');
    expect(lobby.perform('swap-player', { player: 'Ann' }).code).toBe('draft-on');
    lobby.perform('fill-seats');
    lobby.perform('deal', { name: 'kinds' });
    expect(lobby.record().terms).toEqual([{ code: 'teams', values: { first: 1, second: 1 } }, { code: 'draft' }]);
  });

  it('waits while one of its characters is deleted', () => {
    const members = Array.from({ length: 8 }, (_, place) => ({
      name: `Own ${place}`,
      color: 'Red',
      class: 'Runner',
      rarity: '4',
      weight: 1,
    }));
    const lobby = openDraft(['Ann', 'Bo'], {
      seconds: 10,
      before: (own) => own.send('import-roster', { name: 'Own', members, edits: {} }),
    });
    lobby.send('delete-character', { characterId: draftOf(lobby).cards[7].id });
    lobby.clock.pass(60_000);
    expect([take(lobby).code, draftOf(lobby).moves]).toEqual(['draft-card-deleted', []]);
    lobby.perform('undo');
    finishDraft(lobby);
    expect(lobby.results()).toHaveLength(4);
  });

  it('leaves a locked player their cards', () => {
    const lobby = openLobby(['Ann', 'Bo']);
    lobby.run('draw-lobby');
    lobby.perform('lock-player', { player: 'Ann' });
    const { Ann } = lobby.hands();
    lobby.perform('deal', { name: 'draft' });
    lobby.perform('draw-lobby');
    expect(turnsIn(lobby).filter((turn) => turn.endsWith('picks'))).toEqual(['Bo picks', 'Bo picks']);
    finishDraft(lobby);
    expect(lobby.hands().Ann).toEqual(Ann);
  });

  it('is rerolled by chance, and never into a card that it has banned', () => {
    const members = bundledUnits.slice(0, 9).map(({ id }) => id);
    const lobby = openDraft(['Ann', 'Bo'], { before: (own) => own.createRoster('Nine', members) });
    const ids = draftOf(lobby).cards.map(({ id }) => id);
    finishDraft(lobby);
    lobby.run('reroll-player', { player: 'Ann', card: '1' });
    expect([lobby.hands().Ann[0], lobby.get(historyAtom).length]).toEqual([ids[8], 1]);
  });

  it('says how many characters it lacks', () => {
    const members = bundledUnits.slice(0, 7).map(({ id }) => id);
    const { refusal } = openDraft(['Ann', 'Bo'], { before: (own) => own.createRoster('Seven', members) });
    expect(refusal).toMatchObject({ code: 'draft-pool-small', values: { needed: 8, count: 7 } });
  });
});

describe('the timer', () => {
  it('takes a turn by lot once the pool is revealed and the time has ended', () => {
    const lobby = openDraft(FOUR, { seconds: 10 });
    lobby.clock.pass(POOL_REVEAL_MS + 9999);
    expect(draftOf(lobby).moves).toEqual([]);
    lobby.clock.pass(1);
    expect(draftOf(lobby).moves).toMatchObject([{ isByLot: true }]);
    lobby.clock.pass(110_000);
    expect([Object.values(lobby.hands()).flat().length, lobby.clock.timers.size]).toEqual([8, 0]);
  });

  it.each([
    ['Undo', (lobby) => [take(lobby), lobby.perform('undo'), lobby].at(-1)],
    ['another tab', (lobby) => [lobby.perform('solo'), lobby.clock.pass(60_000), lobby.perform('lobby'), lobby].at(-1)],
    [
      'the recap',
      (lobby) =>
        [lobby.send('set-recap', { recap: RECAP }), lobby.clock.pass(60_000), lobby.perform('hide-recap'), lobby].at(
          -1,
        ),
    ],
    ['a night with the program closed', (lobby) => [lobby.clock.stall(3_600_000), lobby.restart()].at(-1)],
  ])('gives a turn its whole time again after %s', (_name, interrupt) => {
    const first = openDraft(FOUR, { seconds: 10 });
    first.clock.pass(POOL_REVEAL_MS + 8000);
    const lobby = interrupt(first);
    lobby.clock.pass(9999);
    expect(draftOf(lobby).moves).toHaveLength(0);
    lobby.clock.pass(1);
    expect(draftOf(lobby).moves).toHaveLength(1);
  });
});

/** The rules as the manual words them, with none of the solver's code. */
function expectLegal(lobby, rules, boxes) {
  const seats = lobby.get(drawnSeatsAtom).map(({ player, cards }) => ({
    ...player,
    cards: cards.map(({ id }) => lobby.get(catalogAtom).get(id)),
  }));
  const teams = [0, 1].map((team) => seats.filter((seat) => seat.team === team).flatMap(({ cards }) => cards));
  const has = (card, chips) => chips.length === 0 || chips.some((chip) => [card.class, card.rarity].includes(chip));
  const shares = (a, b, field) => a[field].some((value) => b[field].includes(value));
  const [a, b] = teams.map((cards) => cards.map(({ id }) => id));
  const [ratedA, ratedB] = teams.map((cards) => cards.map(({ rarity }) => rarity).sort());
  const kept = {
    boxes: seats.every(({ name, cards }) => cards.every(({ id }) => boxes[name]?.includes(id) ?? true)),
    cards: seats.every(({ cards }) =>
      cards.every((card, place) => has(card, [rules.firstCard, rules.secondCard][place])),
    ),
    pairs: seats.every(
      ({ cards: [first, second] }) =>
        !second ||
        !(
          (rules.differentColors && first.color === second.color) ||
          (rules.differentPeople && shares(first, second, 'people')) ||
          (rules.sharedTag && !shares(first, second, 'tags'))
        ),
    ),
    different:
      rules.sides === 'mirrored'
        ? String(a) === String(b) && new Set(a).size === a.length
        : new Set([...a, ...b]).size === a.length + b.length,
    classes: !rules.everyClass || teams.every((cards) => new Set(cards.map((card) => card.class)).size === 3),
    ex: teams.every((cards) => cards.filter(({ rarity }) => rarity === 'EX').length <= (rules.mostEx ?? Infinity)),
    rarities: rules.sides !== 'equal-rarities' || String(ratedA) === String(ratedB),
  };
  expect(Object.keys(kept).filter((rule) => !kept[rule])).toEqual([]);
  return seats;
}

/** Whether the draw's own solver finds a line-up after a move. */
function canBeFinished(lobby, card) {
  const { table, held, moves } = lobby.get(openDraftAtom);
  const [{ seat, move }, gone] = [turnIn(lobby), [...moves.map((own) => own.card), card]];
  const { hand } = table.seats[seat];
  const places =
    move === 'ban'
      ? [-1]
      : [0, 1].filter((place) => held[hand][place] === null && table.hands[hand].options[place].includes(card));
  return places.some((taken) => {
    const seats = table.hands.map(({ team, options }, own) => ({
      team,
      options: options.map((cards, place) => {
        const fixed = own === hand && place === taken ? card : held[own][place];
        return (fixed === null ? cards.filter((other) => !gone.includes(other)) : [fixed]).map(
          (other) => table.cards[other],
        );
      }),
    }));
    return Array.isArray(search({ seats, rules: table.rules }, (candidates) => candidates, newBudget()));
  });
}

const turnArbitrary = fc.record({ team: fc.constantFrom(0, 1), move: fc.constantFrom('ban', 'pick') });

it('ends with legal cards for every seat whatever is picked, refuses no card without cause, and Undo takes back each turn', () => {
  const seen = { drafts: 0, refusals: 0 };
  const evenings = fc.record({
    seed: fc.nat(),
    count: fc.constantFrom(2, 3, 4, 4, 6, 8, 8),
    cardsEach: fc.constantFrom(1, 2, 2),
    rules: fc.constantFrom(...Object.values(SHIPPED_RULES), { ...PLAIN_RULES, mostEx: 1, allDifferent: false }),
    opening: fc.array(turnArbitrary, { maxLength: 8 }),
  });
  fc.assert(
    fc.property(evenings, ({ seed, count, cardsEach, rules, opening }) => {
      const [dice, boxes] = [seededDice(seed), {}];
      const lobby = openDraft(EIGHT.slice(0, count), {
        seed,
        order: [...opening, ...SHIPPED_ORDERS.alternate],
        before(own) {
          for (const name of EIGHT.slice(0, count).filter(() => dice.oneIn(2)))
            own.giveBox(name, (boxes[name] = dice.some(bundledUnits, 60).map(({ id }) => id)));
          own.send('choose-roster', { rosterId: 'full' });
          own.settings({ cardsEach });
          own.rules(rules);
        },
      });
      if (lobby.refusal) return;
      const states = [];
      while (turnIn(lobby)) {
        const [{ allowed, poolSize }, state] = [draftOf(lobby), undoableOf(lobby)];
        const card = dice.oneIn(2) ? dice.below(poolSize) : dice.pick(allowed);
        const refusal = take(lobby, card);
        expect([allowed.length > 0, refusal === null]).toEqual([true, allowed.includes(card)]);
        if (!refusal) states.push(state);
        if (refusal?.code !== 'card-needed') continue;
        expect(canBeFinished(lobby, card)).toBe(false);
        seen.refusals++;
      }
      const seats = expectLegal(lobby, rules, boxes);
      const banned = (lobby.get(historyAtom)[0].banned ?? []).map(({ id }) => id);
      expect(seats.map(({ cards }) => cards.filter(({ id }) => !banned.includes(id)).length)).toEqual(
        Array(count).fill(cardsEach),
      );
      for (const state of states.reverse()) expect([lobby.perform('undo'), undoableOf(lobby)]).toEqual([null, state]);
      seen.drafts++;
    }),
    { seed: 23, numRuns: 120 },
  );
  expect([seen.drafts > 60, seen.refusals > 20]).toEqual([true, true]);
}, 120_000);
