import { randomUUID } from 'node:crypto';
import targaryen from 'targaryen';
import { describe, expect, it } from 'vitest';
import { RULES_PATH, withTables } from '../../scripts/rules/fromTables.ts';
import { argumentsSchema } from '../../src/core/play/action.ts';
import { REMOTE_ACTIONS } from '../../src/core/session/actions.ts';
import { ART_LIMIT, forEachPart } from '../../src/core/session/parts.ts';
import { recordWrite } from '../../src/io/transport/firebase/record.ts';
import { RULES } from '../support/firebaseStandIn.ts';

const [session, key, secret, guess] = [randomUUID(), randomUUID(), randomUUID(), randomUUID()];
const [holder, retiredKey] = [randomUUID(), randomUUID()];
const NOW = 1_800_000_000_000;
const results = { 0: { name: 'Nami', path: 'https://site.example/n.jpg', color: 'Blue', class: 'Runner' } };
const record = `/opbr/${session}`;
const database = targaryen.database(
  RULES,
  {
    opbr: { [session]: { key, proof: key + randomUUID(), results, show: '{}' } },
    opbrDesk: { [key]: { opbrHistory: 'x' }, [retiredKey]: { opbrRetired: 'yes' } },
    opbrHost: { [key]: { lease: holder, writer: holder } },
  },
  NOW,
);
const canWrite = (path, value) => database.write(path, value, { now: NOW }).allowed;
const canUpdate = (values) => database.update(record, values, { now: NOW }).allowed;
const withProof = (values) => ({ ...values, key, proof: key + randomUUID() });

describe('someone with only the overlay link', () => {
  it('reads the public parts', () => {
    expect(['results', 'show'].map((part) => database.read(`${record}/${part}`).allowed)).toEqual([true, true]);
  });

  it.each([
    '/',
    '/opbr',
    record,
    `${record}/key`,
    `${record}/proof`,
    `${record}/art`,
    '/opbrDesk',
    '/opbrHost',
    '/opbrRemote',
    '/opbrPresence',
  ])('cannot read or list (case %#)', (path) => {
    expect(database.read(path).allowed).toBe(false);
  });

  it.each([
    [record, null],
    [record, { key: guess, proof: guess + guess, results }],
    [`${record}/results`, results],
    [`${record}/results`, null],
    [`${record}/show`, 'mine'],
    [`${record}/key`, guess],
    [`${record}/key`, null],
    [`${record}/proof`, guess + guess],
    [`${record}/proof`, null],
    [`/opbrPresence/${session}/overlay`, NOW + 1e9],
    [`/opbrPresence/${guess}/overlay`, NOW],
    ['/opbr', null],
    ['/anything', 1],
  ])('cannot write or delete (case %#)', (path, value) => {
    expect(canWrite(path, value)).toBe(false);
  });
});

describe('the owner', () => {
  it('needs a new proof for each write', () => {
    expect([canUpdate(withProof({ show: 'new' })), canUpdate({ key, show: 'new' })]).toEqual([true, false]);
  });

  it.each(Object.entries({ ...forEachPart(({ limit }) => limit), art: ART_LIMIT }))(
    'can write %s up to the relay’s limit of %i, and no further',
    (part, limit) => {
      const allows = (length) => {
        const text = 'data:image/'.padEnd(length, 'x');
        return canUpdate(withProof({ [part === 'art' ? `art/art-${guess}` : part]: text }));
      };
      expect([allows(limit), allows(limit + 1)]).toEqual([true, false]);
    },
  );

  it('can clear release 1’s desk and mark the link as reset, but neither write to the desk nor remove the mark', () => {
    expect([
      canWrite(`/opbrDesk/${key}/opbrHistory`, null),
      canWrite(`/opbrDesk/${key}/opbrRetired`, 'yes'),
      canWrite(`/opbrDesk/${key}/opbrHistory`, 'y'),
      canWrite(`/opbrDesk/${retiredKey}/opbrRetired`, null),
      canWrite(`/opbrDesk/${retiredKey}`, null),
    ]).toEqual([true, true, false, false, false]);
  });
});

describe('a page that is the host', () => {
  const canWriteAs = (writer, values) =>
    database.update('/', { ...values, [`opbrHost/${key}/writer`]: writer }, { now: NOW }).allowed;

  it.each([
    ['the journal', () => ({ [`opbrHost/${key}/lines/r1`]: 'line' })],
    ['the record', () => recordWrite({ session, key }, { show: 'new' })],
  ])('writes %s only while it holds the lease', (_what, values) => {
    expect([canWriteAs(holder, values()), canWriteAs(guess, values())]).toEqual([true, false]);
  });

  it('can take the lease, but not of a link that was reset', () => {
    expect([key, retiredKey].map((each) => canWrite(`/opbrHost/${each}/lease`, guess))).toEqual([true, false]);
  });
});

it('a remote command needs a known action and a fresh time', () => {
  const allows = (action, at) => canWrite(`/opbrRemote/${secret}`, { action, at });
  expect(REMOTE_ACTIONS.filter((action) => !allows(action, NOW))).toEqual([]);
  expect([allows('explode', NOW), allows('clear', NOW - 6000), allows('clear', NOW + 6000)]).toEqual([
    false,
    false,
    false,
  ]);
});

it('a remote command may have each argument that the host reads, and no other', () => {
  const allows = (name) => canWrite(`/opbrRemote/${secret}`, { action: 'reroll-player', at: NOW, [name]: '1' });
  expect([...Object.keys(argumentsSchema.entries), 'other'].filter((name) => !allows(name))).toEqual(['other']);
});

it('the owner can write a whole lobby’s results, and no more', () => {
  const card = { name: 'Nami', path: 'https://site.example/nami.jpg', color: 'Blue', class: 'Runner' };
  const allows = (count) => canUpdate(withProof({ results: Array(count).fill(card) }));
  expect([allows(16), allows(17)]).toEqual([true, false]);
});

it('a remote command may name a preset', () => {
  const allows = (preset) => canWrite(`/opbrRemote/${secret}`, { action: 'randomize', at: NOW, preset });
  expect(['No EX', 'x'.repeat(121), true].map(allows)).toEqual([true, false, false]);
});

it(`${RULES_PATH} has what the tables say, and nothing that they have dropped: else run npm run rules`, () => {
  expect(RULES).toEqual(withTables(RULES));
  expect(canUpdate(withProof({ lobby: '{}' }))).toBe(false);
});
