import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { expect, it, onTestFinished, vi } from 'vitest';
import { summedLine } from '../../src/core/checksum.ts';
import { shuffled } from '../../src/core/draw/chance.ts';
import { isFaceDown, stepOf } from '../../src/core/draw/show.ts';
import { pinsAtom } from '../../src/core/formats/open.ts';
import { showAtom } from '../../src/core/play/run.ts';
import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { HANDLERS } from '../../src/core/session/commands.ts';
import { sourcedParts } from '../../src/core/session/parts.ts';
import { decodeRecord, encodeRecord, partsSchema } from '../../src/core/session/record.ts';
import { resultsOf } from '../../src/core/session/results.ts';
import { readJournal } from '../../src/core/sync/journal.ts';
import { snapshotOf } from '../../src/core/sync/snapshot.ts';
import { openEvening } from '../support/evening.ts';
import { seededDice, TEXTS_AT_LIMIT } from '../support/walkDice.ts';
import { movesFor, SCENES, TEXT_SCENE } from '../support/walkMoves.ts';

const SEEDS = Array.from({ length: 6 }, (_, seed) => seed);
/** A walk has several sittings, with a restart between them. */
const SITTINGS = 5;
const MOVES_A_SITTING = 60;
const UNITS = bundledUnits.filter(({ isFeatured }) => isFeatured).slice(0, 20);

/** The same as `toEqual`, which is too slow for a whole state at every move. */
function expectSame(actual, expected) {
  if (!dequal(actual, expected)) expect(actual).toEqual(expected);
}

function expectStored(lines, ledger) {
  const stored = readJournal(lines);
  expectSame([stored.fault, stored.ledger], [null, ledger]);
}

/** `record` is what an overlay has made of the writes so far. */
function expectPublished({ get, clock, published }, record) {
  for (const { at: _at, ...parts } of published.splice(0)) {
    // A run's step is a write of `results` alone.
    expect(parts).not.toEqual({});
    Object.assign(record, parts);
  }
  const [pins, parts] = [get(pinsAtom), sourcedParts(get)];
  const results = resultsOf(get(showAtom), stepOf(get(showAtom), clock.now()), pins, 'https://site.example/sub/');
  const sent = encodeRecord({ ...parts, results }, 0);
  v.parse(partsSchema, sent);
  expectSame(decodeRecord(sent, 0), { record: { ...parts, results }, rejected: [] });
  expectSame(record, { ...parts, results });
}

/** An entry does not name its command's type, so that is noted, by id, as the command reaches its handler. */
function watchHandlers() {
  const types = new Map();
  for (const handler of HANDLERS.values()) {
    const { type, apply } = handler;
    const spy = vi.spyOn(handler, 'apply').mockImplementation((command, context) => {
      types.set(context.id, type);
      apply(command, context);
    });
    onTestFinished(() => spy.mockRestore());
  }
  return types;
}

/** Every move and every scene, shuffled anew each time round, with others breaking in. */
function* movesInTurn(names, dice) {
  for (;;) {
    for (const name of shuffled([...names, ...SCENES.map((scene) => ['finish', ...scene])], dice.random).flat()) {
      if (dice.oneIn(8)) yield dice.pick([dice.pick(names), 'moment', 'again', 'chat']);
      yield name;
    }
  }
}

const saved = () => new Promise(setImmediate);

/** Makes moves until a restart is due, checks each, and yields the entries that the host has made for it. */
async function* sit(evening, moves, names, label) {
  const { host } = evening;
  const [record, entries] = [{}, []];
  const page = host.connect((update) => entries.push(...update.entries));
  page.receive({ type: 'hello', ...host.ledger(), lastCommandId: null, sentAt: 0 });
  await saved();
  const journal = [snapshotOf(host.ledger())];

  for (const [place, name] of names.entries()) {
    try {
      moves[name]();
      await saved();
      if (entries.length > 0) expectStored([snapshotOf(host.ledger())], host.ledger());
      expectPublished(evening, record);
    } catch (error) {
      error.message = `${label}, move ${place} (${name}): ${error.message}`;
      throw error;
    }
    journal.push(...entries.map(summedLine));
    yield entries.splice(0);
  }
  expectStored(journal, host.ledger());
}

function begin(seed) {
  const evening = openEvening({ units: UNITS, seed: seed + 500 });
  // A host publishes nothing before its first command.
  evening.send('clear-filters');
  return { evening, dice: seededDice(seed), past: { commands: [], backups: [] } };
}

it('a walk through every command leaves, at each move, a state that reads back and a record that decodes', async () => {
  const types = watchHandlers();
  const accepted = new Set();
  const seen = { movesDuringRuns: 0, movesFaceDown: 0 };
  for (const seed of SEEDS) {
    let { evening, dice, past } = begin(seed);
    const inTurn = movesInTurn(Object.keys(movesFor(evening, dice, past)), dice);
    for (let sitting = 0; sitting < SITTINGS; sitting++, evening = evening.restart()) {
      const names = Array.from({ length: MOVES_A_SITTING }, () => inTurn.next().value);
      const label = `Seed ${seed}, sitting ${sitting}`;
      for await (const entries of sit(evening, movesFor(evening, dice, past), names, label)) {
        // A command that is refused, or changes nothing, has no patches.
        for (const { id, patches } of entries) if (patches.length > 0) accepted.add(types.get(id));
        seen.movesDuringRuns += Number(evening.isRunning());
        seen.movesFaceDown += Number(isFaceDown(evening.get(showAtom)));
      }
    }
  }
  expect([...HANDLERS.keys()].filter((type) => !accepted.has(type))).toEqual([]);
  expect([seen.movesDuringRuns > 200, seen.movesFaceDown > 100]).toEqual([true, true]);
}, 120_000);

it('so does each awkward text, at the limit of every field', async () => {
  let accepted = 0;
  for (const [seed, text] of TEXTS_AT_LIMIT.entries()) {
    const { evening, dice, past } = begin(seed);
    for await (const entries of sit(evening, movesFor(evening, { ...dice, text }, past), TEXT_SCENE, `Text ${seed}`))
      accepted += Number(entries.some(({ patches }) => patches.length > 0));
  }
  expect(accepted).toBeGreaterThan((TEXTS_AT_LIMIT.length * TEXT_SCENE.length) / 3);
}, 120_000);
