import { describe, expect, it } from 'vitest';
import { deselectAllAtom } from '../../src/core/pool/selectionCommands.ts';
import { progressAtom } from '../../src/core/record/published.ts';
import { createRosterAtom } from '../../src/core/roster/rosterCommands.ts';
import { RUN_MS } from '../../src/core/show/timeline.ts';
import { startChallengeAtom } from '../../src/core/stream/challengeCommands.ts';
import { chatSlice, cleanChannel } from '../../src/core/stream/chat.ts';
import { hearChatAtom } from '../../src/core/stream/hearChat.ts';
import { historySlice, withEntry } from '../../src/core/stream/history.ts';
import { isReadingChatAtom, voteSlice } from '../../src/core/stream/vote.ts';
import { startVoteAtom } from '../../src/core/stream/voteCommands.ts';
import { showAtom } from '../../src/core/table/stage.ts';
import { CREW, openTable } from '../support/table.ts';

function challenge(rule, seed = '', options = {}) {
  const table = openTable(options);
  table.send(deselectAllAtom);
  table.send(startChallengeAtom, rule, seed);
  return table;
}
function play(table, outcome) {
  const [id] = table.draw();
  expect(table.perform(outcome)).toBeNull();
  return id;
}
const say = (table, viewer, text, rank = 'everyone') =>
  table.send(hearChatAtom, { viewerId: viewer, viewerName: viewer, rank, text });

describe('undo', () => {
  it('of a draw returns its characters, restores the overlay and takes it from the history', () => {
    const table = openTable();
    const first = table.draw();
    const overlay = table.published.findLast(({ results }) => results).results;
    table.draw(2);
    table.perform('undo');
    expect([table.shown(), table.pool().length, table.get(historySlice.atom).length]).toEqual([first, 5, 1]);
    expect(table.published.at(-1).results).toEqual(overlay);
  });

  it('takes back Clear, and has nothing to redo after a new step', () => {
    const table = openTable();
    const drawn = table.draw();
    table.perform('clear');
    expect(table.shown()).toEqual([]);
    table.perform('undo');
    expect(table.shown()).toEqual(drawn);
    table.pin('nami');
    expect(table.perform('redo').reason).toBe('There is nothing to redo.');
  });
});

it('the history keeps the latest 1,000 draws', () => {
  const entries = Array.from({ length: 1000 }, (_, index) => ({ id: `${index}`, at: 1000 - index, cards: [] }));
  const history = withEntry(entries, 'new', { id: 'new', at: 2000, cards: [] });
  expect([history.length, history[0].id, history.at(-1).id]).toEqual([1000, 'new', '998']);
});

describe('a challenge', () => {
  it.each([
    ['return', 5, { won: 1, out: 0, streak: 0, attempt: 1 }],
    ['eliminate', 4, { won: 1, out: 1, streak: 0, attempt: 1 }],
    ['restart', 6, { won: 0, out: 0, streak: 0, attempt: 2 }],
  ])('under “%s”, a win and a loss leave %i, survive a reload and can be undone', (rule, left, progress) => {
    const table = challenge(rule);
    play(table, 'won');
    play(table, 'lost');
    const next = table.reload();
    expect([next.pool().length, next.get(progressAtom)]).toMatchObject([left, progress]);
    expect(next.get(historySlice.atom).map(({ outcome }) => outcome)).toEqual(['lost', 'won']);
    next.perform('undo');
    expect(next.get(progressAtom)).toMatchObject({ won: 1, out: 0, streak: 1, attempt: 1 });
  });

  it('takes one outcome for each draw, and finishes when everyone is done', () => {
    const table = challenge('return');
    expect(table.perform('won').reason).toBe('No draw is waiting for an outcome.');
    for (let pair = 0; pair < 3; pair++) {
      table.draw(2);
      table.perform('won');
      expect(table.perform('lost')).not.toBeNull();
    }
    expect(table.get(progressAtom)).toMatchObject({
      won: 6,
      streak: 3,
      marks: 'wwwwww',
      finishedAt: table.clock.now(),
    });
  });

  it('gives two streamers with one seed the same order, however their rosters are sorted', () => {
    const order = (seed, options) => {
      const table = challenge('return', seed, options);
      return CREW.map(() => play(table, 'won'));
    };
    // Streamers race across versions, so this order is a promise.
    expect(order('Grand Line', { seed: 1 })).toMatchInlineSnapshot(`
      [
        "senor",
        "zoro",
        "robin",
        "luffy",
        "usopp",
        "nami",
      ]
    `);
    expect(order(' grand line', { seed: 2, units: [...CREW].reverse() })).toEqual(order('Grand Line', { seed: 1 }));
    expect(order('East Blue', { seed: 1 })).not.toEqual(order('Grand Line', { seed: 1 }));
  });

  it('with a seed sends a lost character to the back', () => {
    const table = challenge('return', 'seed');
    const lost = play(table, 'lost');
    expect(CREW.map(() => play(table, 'won')).at(-1)).toBe(lost);
  });

  it('starts with an empty table', () => {
    const table = openTable();
    table.pin('nami');
    table.send(startChallengeAtom, 'return', '');
    expect([table.shown(), table.perform('randomize')]).toEqual([[], null]);
  });

  it('rests while another roster is chosen', () => {
    const table = challenge('return');
    play(table, 'won');
    table.send(createRosterAtom, 'Other', ['nami']);
    expect(table.get(progressAtom)).toBeNull();
    table.options({ rosterId: 'featured' });
    expect(table.get(progressAtom).won).toBe(1);
  });
});

describe('chat', () => {
  it('rolls for those who may, credits them, and then cools down', () => {
    const table = openTable();
    say(table, 'Viewer', '!roll', 'vip');
    say(table, 'Mod', '!rolling', 'moderator');
    expect(table.isRunning()).toBe(false);
    say(table, 'Mod', '!ROLL2\u{E0000}', 'moderator');
    expect(table.get(showAtom)).toMatchObject({ requestedBy: 'Mod', slots: { length: 2 } });
    table.clock.pass(29_999);
    say(table, 'Boss', '!roll', 'broadcaster');
    expect(table.isRunning()).toBe(false);
    table.clock.pass(1);
    say(table, 'Boss', '!roll \u034f', 'broadcaster');
    table.clock.pass(RUN_MS);
    expect(table.get(historySlice.atom).map(({ requestedBy }) => requestedBy)).toEqual(['Boss', 'Mod']);
  });

  it.each(['Some_One', '#some_one', '@some_one ', 'https://www.twitch.tv/Some_One/videos'])(
    'reads the channel %s',
    (typed) => {
      expect(cleanChannel(typed)).toBe('some_one');
    },
  );

  it('refuses a channel that could carry a command', () => {
    expect(() => cleanChannel('a\r\nPART')).toThrow('letters, digits or underscores');
  });
});

describe('a chat vote', () => {
  function voting() {
    const table = openTable();
    table.send(chatSlice.atom, (chat) => ({ ...chat, voteSeconds: 15 }));
    table.send(isReadingChatAtom, true);
    table.send(startVoteAtom);
    table.clock.pass(RUN_MS);
    return table;
  }

  it('counts each viewer once, keeps the winner and returns the other', () => {
    const table = voting();
    const [first, second] = table.shown();
    for (const [viewer, text] of [
      ['a', '1'],
      ['b', '2\u034f'],
      ['c', '２ please'],
      ['a', '2'],
      ['d', '12'],
    ])
      say(table, viewer, text);
    table.clock.pass(1000);
    const next = table.reload();
    next.send(isReadingChatAtom, true);
    say(next, 'a', '1');
    next.clock.pass(1000);
    expect(next.get(voteSlice.atom).counts).toEqual([1, 2]);
    expect(next.perform('randomize').reason).toBe('A chat vote is open.');
    next.clock.pass(13_000);
    expect([next.shown(), next.pool().includes(first), next.pool().includes(second)]).toEqual([[second], true, false]);
    expect(next.get(historySlice.atom)[0].votedFor).toBe(second);
  });

  it('counts 5,000 votes in 10 s with at most 10 writes a second', () => {
    const table = voting();
    table.published.length = 0;
    for (let viewer = 0; viewer < 5000; viewer++) {
      say(table, `viewer${viewer}`, viewer % 5 ? '1' : '2');
      table.clock.pass(2);
    }
    table.clock.pass(200);
    expect(table.published.at(-1).vote.counts).toEqual([4000, 1000]);
    expect(
      Math.min(...table.published.slice(1).map(({ at }, index) => at - table.published[index].at)),
    ).toBeGreaterThanOrEqual(100);
  });

  it('settles a tie, and is called off by Undo', () => {
    const tied = voting();
    tied.clock.pass(15_000);
    expect(tied.shown()).toHaveLength(1);
    const undone = voting();
    undone.perform('undo');
    expect([undone.get(voteSlice.atom), undone.pool().length]).toEqual([null, 6]);
  });
});
