import { randomUUID } from 'node:crypto';
import targaryen from 'targaryen';
import { describe, expect, it } from 'vitest';
import { TEXT_LIMITS } from '../../src/core/record/parts.ts';
import { REMOTE_ACTIONS } from '../../src/core/record/remote.ts';
import { SLICES } from '../../src/core/storage/slices.ts';
import { RULES } from '../support/firebaseStandIn.ts';

const [session, key, secret, guess] = [randomUUID(), randomUUID(), randomUUID(), randomUUID()];
const NOW = 1_800_000_000_000;
const results = { 0: { name: 'Nami', path: 'https://site.example/n.jpg', color: 'Blue', class: 'Runner' } };
const record = `/opbr/${session}`;
const database = targaryen.database(
  RULES,
  {
    opbr: { [session]: { key, proof: key + randomUUID(), results, show: '{}' } },
    opbrDesk: { [key]: { opbrHistory: 'x' } },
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

  it.each(Object.entries(TEXT_LIMITS))('can write %s up to the relay’s limit of %i, and no further', (part, limit) => {
    const allows = (length) => {
      const text = 'data:image/'.padEnd(length, 'x');
      return part === 'desk'
        ? canWrite(`/opbrDesk/${key}/opbrUndo`, text)
        : canUpdate(withProof({ [part === 'art' ? `art/art-${guess}` : part]: text }));
    };
    expect([allows(limit), allows(limit + 1)]).toEqual([true, false]);
  });

  it('can share with a dock every slice that is meant for it, and no other', () => {
    for (const slice of SLICES)
      expect([slice.key, canWrite(`/opbrDesk/${key}/${slice.key}`, 'x')]).toEqual([slice.key, slice.isShared]);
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
