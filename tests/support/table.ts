import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { v4 } from 'uuid';
import { deselectedSlice, setOptionsAtom } from '../../src/core/pool/choices.ts';
import { filtersAtom, NO_FILTERS } from '../../src/core/pool/filters.ts';
import { poolAtom } from '../../src/core/pool/pool.ts';
import { createRandomizer } from '../../src/core/randomizer.ts';
import { RUN_MS } from '../../src/core/show/timeline.ts';
import { performAtom } from '../../src/core/stream/actions.ts';
import { isRunningAtom, pinsAtom, shownAtom } from '../../src/core/table/stage.ts';
import { togglePinAtom } from '../../src/core/table/tableCommands.ts';

export function unit(name, color = 'Red', role = 'Attacker', more = {}) {
  const id = name.toLowerCase().replaceAll(/\W+/g, '-');
  return {
    id,
    name,
    titleLength: 0,
    color,
    class: role,
    rarity: 'BF',
    people: [name],
    weight: 1,
    isFeatured: true,
    ...more,
  };
}

export const CREW = [
  unit('Luffy', 'Red', 'Attacker', { rarity: 'EX', nameJa: 'モンキー・D・ ルフィ' }),
  unit('Zoro', 'Green', 'Attacker'),
  unit('Nami', 'Blue', 'Runner'),
  unit('Usopp', 'Red', 'Defender'),
  unit('Robin', 'Dark', 'Runner'),
  unit('Señor', 'Light', 'Defender', { id: 'senor' }),
];

export function seededRandom(seed) {
  const generator = xoroshiro128plus(seed);
  const uint32 = () => generator.next() >>> 0;
  for (let warmUp = 0; warmUp < 8; warmUp++) uint32();
  return { uint32, uuid: () => v4({ random: Uint8Array.from({ length: 16 }, () => uint32() >>> 24) }) };
}

function fakeClock() {
  let nowMs = 1_000_000;
  const timers = new Set();
  return {
    timers,
    now: () => nowMs,
    at(timeMs, callback) {
      const timer = { timeMs, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** Lets time pass with every timer on time. */
    pass(durationMs) {
      const end = nowMs + durationMs;
      for (;;) {
        const [next] = [...timers].filter(({ timeMs }) => timeMs <= end).sort((a, b) => a.timeMs - b.timeMs);
        if (!next) break;
        timers.delete(next);
        nowMs = Math.max(nowMs, next.timeMs);
        next.callback();
      }
      nowMs = end;
    },
    /** Lets time pass with no timer firing, as in a frozen tab. */
    stall(durationMs) {
      nowMs += durationMs;
    },
  };
}

export function memoryStorage(initial = {}) {
  const texts = new Map(Object.entries(initial));
  return { texts, read: (key) => texts.get(key) ?? null, write: (key, text) => void texts.set(key, text) };
}

/** A control page without the page. Characters are named by id. */
export function openTable({ units = CREW, seed = 1, storage = memoryStorage(), clock = fakeClock() } = {}) {
  const logged = [];
  const published = [];
  const randomizer = createRandomizer({
    units,
    siteUrl: 'https://site.example/sub/',
    clock,
    random: seededRandom(seed),
    storage,
    log: (message) => logged.push(message),
  });
  randomizer.observe({ publish: (patch) => published.push({ ...patch, at: clock.now() }) });
  const { store, send } = randomizer;
  const table = {
    ...randomizer,
    clock,
    storage,
    logged,
    published,
    get: (atom) => store.get(atom),
    perform: (action) => send(performAtom, action),
    pin: (id) => send(togglePinAtom, id),
    filter: (filters) => send(filtersAtom, { ...NO_FILTERS, ...filters }),
    options: (options) => send(setOptionsAtom, options),
    shown: () => store.get(shownAtom).map(({ card }) => card.id),
    pins: () => store.get(pinsAtom),
    pool: () => store.get(poolAtom).map(({ id }) => id),
    deselected: () => store.get(deselectedSlice.atom),
    isRunning: () => store.get(isRunningAtom),
    /** A whole draw. Returns the cards that it ends on. */
    draw(count = 1) {
      const blocker = table.perform(count === 1 ? 'randomize' : 'multi-randomize');
      if (blocker) throw new Error(blocker.reason);
      clock.pass(RUN_MS);
      return table.shown();
    },
    anotherTab: (options) => openTable({ units, seed: seed + 1000, storage, clock, ...options }),
    reload(options) {
      randomizer.stop();
      return table.anotherTab(options);
    },
  };
  return table;
}
