import { describe, expect, it } from 'vitest';
import { autoDeselectSlice } from '../../src/core/pool/choices.ts';
import { deselectAllAtom, toggleDeselectedAtom } from '../../src/core/pool/selectionCommands.ts';
import { REVEAL_MS, RUN_MS, WINNER_MS } from '../../src/core/show/timeline.ts';
import { historySlice } from '../../src/core/stream/history.ts';
import { rerollAtom } from '../../src/core/table/drawCommands.ts';
import { drawBlockerAtoms, rerollableAtom } from '../../src/core/table/guards.ts';
import { showAtom, stepAtom, tableAtom } from '../../src/core/table/stage.ts';
import { CREW, openTable, unit } from '../support/table.ts';

const namesOf = (ids) => ids.map((id) => CREW.find((member) => member.id === id).name);

describe('a run', () => {
  it('pushes 25 steps, with waits that grow from 50 to 500 ms on a squared curve', () => {
    const table = openTable();
    const start = table.clock.now();
    table.draw(2);
    const times = table.published.filter(({ results }) => results).map(({ at }) => at - start);
    expect(times).toHaveLength(25);
    [...times, RUN_MS]
      .slice(1)
      .forEach((time, step) => expect(Math.abs(time - times[step] - (50 + 450 * (step / 24) ** 2))).toBeLessThan(1));
    expect([times[0], times[24], WINNER_MS, RUN_MS]).toEqual([0, 4578, 4578, 5078]);
  });

  it('sends its show once, and results with the four specified fields and an absolute path', () => {
    const table = openTable({ units: [CREW[0]] });
    table.draw();
    expect(table.published.filter(({ show }) => show)).toHaveLength(1);
    expect(table.published.findLast(({ results }) => results).results).toEqual([
      { name: 'Luffy', path: 'https://site.example/sub/characters/jpg/luffy.jpg', color: 'Red', class: 'Attacker' },
    ]);
  });

  it('leaves a path that already starts with http', () => {
    const table = openTable({ units: [unit('Luffy', 'Red', 'Runner', { image: 'https://art.example/l.png' })] });
    table.pin('luffy');
    expect(table.published[0].results[0].path).toBe('https://art.example/l.png');
  });

  it('replaces the earlier results, and sets the slot count that was asked for', () => {
    const table = openTable();
    const first = table.draw(2);
    expect(table.get(tableAtom).slotCount).toBe(2);
    const second = table.draw(1);
    expect(second).toHaveLength(1);
    expect(first).not.toContain(second[0]);
    expect(table.get(tableAtom).slotCount).toBe(1);
  });

  it('refuses a second run until the last millisecond of the first, and leaves no timer', () => {
    const table = openTable();
    table.perform('randomize');
    table.clock.pass(RUN_MS - 1);
    expect(table.perform('multi-randomize')).toEqual({ reason: 'A draw is running.' });
    expect(table.deselected()).toEqual([]);
    table.clock.pass(1);
    expect([table.isRunning(), table.clock.timers.size]).toEqual([false, 0]);
  });

  it('jumps to the step now due when a timer is late', () => {
    const table = openTable();
    table.perform('randomize');
    table.clock.stall(3000);
    table.clock.pass(0);
    expect([table.get(stepAtom), table.published.length]).toEqual([20, 2]);
  });

  it('keeps the pool that it had at the click', () => {
    const table = openTable();
    table.filter({ search: 'nami' });
    table.perform('randomize');
    table.filter({ search: 'zoro' });
    table.send(deselectAllAtom);
    table.clock.pass(RUN_MS);
    expect(table.shown()).toEqual(['nami']);
  });

  it('counts when the page closes during it: the next load finishes it', () => {
    const table = openTable();
    table.perform('multi-randomize');
    const { slots, faces } = table.get(showAtom);
    table.stop();
    table.clock.pass(60_000);
    const next = table.reload();
    expect(next.shown()).toEqual(slots.map(({ face }) => faces[face].id));
    expect(next.deselected()).toEqual(namesOf(next.shown()));
    expect(next.get(historySlice.atom)).toHaveLength(1);
  });
});

describe('auto-deselect', () => {
  it('takes the winners, but neither decoys nor a pin', () => {
    const table = openTable();
    table.pin('zoro');
    const [pinned, winner] = table.draw(2);
    expect(pinned).toBe('zoro');
    expect(table.deselected()).toEqual(namesOf([winner]));
  });

  it('takes nobody when it is off', () => {
    const table = openTable();
    table.send(autoDeselectSlice.atom, false);
    table.draw(2);
    expect(table.deselected()).toEqual([]);
  });

  it('never refills an emptied pool, and offers the way out', () => {
    const table = openTable();
    const drawn = [1, 2, 3].flatMap(() => table.draw(2));
    expect(new Set(drawn).size).toBe(6);
    expect(table.perform('randomize')).toEqual({ reason: 'No character is left to draw.', remedy: 'reselect' });
  });
});

describe.each([
  // pool size, pins, Randomize, Multi-Randomize
  [0, 0, false, false],
  [1, 0, true, false],
  [2, 0, true, true],
  [3, 0, true, true],
  [0, 1, false, false],
  [1, 1, false, false],
  [2, 1, false, true],
  [3, 1, false, true],
  [3, 2, false, false],
])('a pool of %i with %i pins', (size, pinCount, canOne, canTwo) => {
  it.each([
    [1, canOne],
    [2, canTwo],
  ])('under mashing, a draw of %i runs once: %s', (count, can) => {
    const table = openTable();
    for (const { id } of CREW.slice(0, pinCount)) table.pin(id);
    for (const { id } of CREW.slice(size)) table.send(toggleDeselectedAtom, id);
    expect(table.get(drawBlockerAtoms[count]) === null).toBe(can);
    for (let press = 0; press < 50; press++) {
      table.perform(count === 1 ? 'randomize' : 'multi-randomize');
      table.clock.pass(100);
    }
    table.clock.pass(100);
    expect(table.isRunning()).toBe(false);
    expect(table.get(historySlice.atom)).toHaveLength(Number(can));
    expect(new Set(table.shown()).size).toBe(can ? count : pinCount);
  });
});

describe('rerolling one card', () => {
  it.each([0, 1])('keeps the other in its place, and returns card %i to the pool', (index) => {
    const table = openTable();
    const before = table.draw(2);
    table.send(rerollAtom, index);
    table.clock.pass(RUN_MS);
    const after = table.shown();
    expect(after[1 - index]).toBe(before[1 - index]);
    expect(before).not.toContain(after[index]);
    expect(table.deselected().sort()).toEqual(namesOf(after).sort());
  });

  it('is not offered for a pin, or with nobody else to draw', () => {
    const table = openTable({ units: CREW.slice(0, 3) });
    table.pin('luffy');
    table.draw(2);
    expect(table.get(rerollableAtom)).toEqual([false, true]);
    table.send(deselectAllAtom);
    expect(table.get(rerollableAtom)).toEqual([false, false]);
  });
});

describe('suspense', () => {
  const faceDown = (seed = 1, units = CREW) => {
    const table = openTable({ seed, units });
    table.options({ suspense: true });
    table.perform('randomize');
    table.clock.pass(60_000);
    return table;
  };

  it('gives nothing away until the reveal, even across a reload', () => {
    const table = faceDown();
    expect([table.shown(), table.deselected(), table.get(historySlice.atom), table.clock.timers.size]).toEqual([
      [],
      [],
      [],
      0,
    ]);
    expect(table.published.at(-1).results).toEqual([]);
    expect(table.get(showAtom).slots[0].face).toBeNull();
    const next = table.reload();
    expect(next.perform('reveal')).toBeNull();
    next.clock.pass(REVEAL_MS);
    expect(next.shown()).toHaveLength(1);
    expect(next.deselected()).toEqual(namesOf(next.shown()));
  });

  it('has decoys that say nothing of the winner, in a pool of two', () => {
    const repeats = Array.from({ length: 200 }, (_, seed) => {
      const table = faceDown(seed, CREW.slice(0, 2));
      const { faces, slots } = table.get(showAtom);
      table.perform('reveal');
      return faces[slots[0].reel[23]].id === table.shown()[0];
    }).filter(Boolean);
    expect(repeats.length).toBeGreaterThan(75);
    expect(repeats.length).toBeLessThan(125);
  });

  it('takes an early reveal as the cards come to rest', () => {
    const table = openTable();
    table.options({ suspense: true });
    table.perform('randomize');
    table.perform('reveal');
    table.clock.pass(RUN_MS + REVEAL_MS - 1);
    expect(table.isRunning()).toBe(true);
    table.clock.pass(1);
    expect(table.isRunning()).toBe(false);
  });
});
