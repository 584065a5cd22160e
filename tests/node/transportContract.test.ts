import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startRelaySite } from '../../scripts/harness/relaySite.ts';
import { decodeRecord } from '../../src/core/record/record.ts';
import { RefusedError } from '../../src/io/transport/connection.ts';
import { firebaseTransport } from '../../src/io/transport/firebase.ts';
import { relayTransport } from '../../src/io/transport/relay.ts';
import { RULES, startFirebaseStandIn } from '../support/firebaseStandIn.ts';

vi.stubGlobal('WebSocket', WebSocket);
// In Node the SDK would send even loopback traffic through a proxy.
for (const name of ['HTTP_PROXY', 'http_proxy', 'HTTPS_PROXY', 'https_proxy']) vi.stubEnv(name, '');

const EMULATOR = process.env.FIREBASE_DATABASE_EMULATOR_HOST;
const onFirebase = (host, close) => ({
  transport: firebaseTransport({ databaseURL: `http://${host}?ns=opbr` }),
  url: (path) => `http://${host}/${path}?ns=opbr`,
  close,
});

const BACKENDS = {
  async 'the relay'() {
    const site = await startRelaySite('public');
    return { transport: relayTransport(site.url), url: (path) => site.url + path, close: () => site.dispose() };
  },
  async 'firebase-server'() {
    const standIn = await startFirebaseStandIn();
    return onFirebase(standIn.host, () => standIn.close());
  },
  ...(EMULATOR && {
    async 'Google’s emulator'() {
      if (!/^(localhost|127\.0\.0\.1):\d+$/.test(EMULATOR)) throw new Error('The emulator must be on loopback.');
      const backend = onFirebase(EMULATOR, () => {});
      const response = await fetch(backend.url('.settings/rules.json'), {
        method: 'PUT',
        headers: { Authorization: 'Bearer owner' },
        body: JSON.stringify(RULES),
      });
      if (!response.ok) throw new Error(`The emulator refused the rules: ${await response.text()}`);
      return backend;
    },
  }),
};

const MR_3 = { name: 'Mr. 3 [$#/]', path: 'https://site.example/3.jpg', color: 'Red', class: 'Runner' };
const ART_ID = `art-${randomUUID()}`;
const ART = 'data:image/webp;base64,AAAA';
const soon = (read) => expect.poll(read, { timeout: 10_000 });

describe.each(Object.keys(BACKENDS))('on %s', (name) => {
  let backend;
  const lives = [];
  beforeAll(async () => void (backend = await BACKENDS[name]()));
  afterEach(() => lives.splice(0).forEach((life) => life.abort()));
  afterAll(() => backend.close());

  async function join(access) {
    const life = new AbortController();
    lives.push(life);
    const heard = { parts: {}, desk: {}, overlay: undefined, commands: [] };
    const listener = {
      parts: (parts) => Object.assign(heard.parts, parts),
      desk: (desk) => Object.assign(heard.desk, desk),
      overlay: (isPresent) => (heard.overlay = isPresent),
      command: (action) => heard.commands.push(action) && null,
    };
    return { ...(await backend.transport.connect(access, listener, life)), heard, life };
  }
  async function session() {
    const access = { session: randomUUID(), key: randomUUID() };
    return { access, control: await join(access), watch: () => join({ session: access.session }) };
  }

  it('is found by the probe, and tells the time', async () => {
    expect(await backend.transport.probe(new AbortController().signal)).toEqual({ publicSiteUrl: null });
    const { control } = await session();
    await control.ping();
    expect(Math.abs(control.clockOffsetMs)).toBeLessThan(60_000);
  });

  it('carries a write to the session’s overlay, to a late one and to REST, and to no other session', async () => {
    const [{ access, control, watch }, other] = [await session(), await session()];
    const [overlay, stranger] = [await watch(), await other.watch()];
    await control.write({ results: [MR_3], show: '"a show"' });
    await soon(() => overlay.heard.parts).toEqual({ results: [MR_3], show: '"a show"' });
    await control.write({ style: 'null' });
    expect((await watch()).parts).toMatchObject({ results: [MR_3], show: '"a show"', style: 'null' });
    expect(await (await fetch(backend.url(`opbr/${access.session}/results.json`))).json()).toEqual([MR_3]);
    await stranger.ping();
    expect(stranger.heard.parts).toEqual({});
  });

  it('carries empty results as empty, which REST gives as null', async () => {
    const { access, control, watch } = await session();
    await control.write({ results: [MR_3] });
    const overlay = await watch();
    await control.writeStep([]);
    await soon(() => decodeRecord(overlay.heard.parts, 0).record).toEqual({ results: [] });
    expect(await (await fetch(backend.url(`opbr/${access.session}/results.json`))).json()).toBeNull();
  });

  it('lets the first key claim a session, and gives an overlay neither writes nor secrets', async () => {
    const { access, control, watch } = await session();
    await control.writeDesk({ opbrHistory: 'private' });
    await expect(join({ ...access, key: randomUUID() })).rejects.toThrow(RefusedError);
    const overlay = await watch();
    for (const attempt of [
      overlay.write({ results: [] }),
      overlay.writeArt(ART_ID, ART),
      overlay.writeDesk({ opbrHistory: '' }),
    ])
      await expect(attempt).rejects.toThrow(/overlay/);
    expect(JSON.stringify([overlay.parts, overlay.desk])).not.toMatch(new RegExp(`${access.key}|private`));
  });

  it.each([
    [{ results: [MR_3, MR_3, MR_3] }],
    [{ results: [{ ...MR_3, color: 'Purple' }] }],
    [{ results: [{ ...MR_3, name: 'x'.repeat(121) }] }],
    [{ style: 'x'.repeat(1001) }],
    [{ extra: 1 }],
  ])('refuses a record of the wrong shape or size (case %#)', async (parts) => {
    await expect((await session()).control.write(parts)).rejects.toThrow(/malformed|permission.denied/i);
  });

  it('keeps art until it is deleted', async () => {
    const { control, watch } = await session();
    await control.writeArt(ART_ID, ART);
    expect(await (await watch()).readArt(ART_ID)).toBe(ART);
    await control.writeArt(ART_ID, null);
    expect(await (await watch()).readArt(ART_ID)).toBeNull();
  });

  it('shares the desk between control pages, and tells them of an overlay', async () => {
    const { access, control, watch } = await session();
    expect(control.heard.overlay).toBe(false);
    await control.writeDesk({ opbrHistory: 'one' });
    const dock = await join(access);
    expect(dock.desk).toEqual({ opbrHistory: 'one' });
    await dock.writeDesk({ opbrUndo: 'two' });
    await watch();
    await soon(() => control.heard).toMatchObject({ desk: { opbrUndo: 'two' }, overlay: true });
  });

  it('runs each remote command on exactly one of two pages, and a stale one on neither', async () => {
    const { access, control } = await session();
    const pages = [control, await join(access)];
    const secret = randomUUID();
    for (const page of pages) await page.serveRemote(secret).then(page.ping);
    const put = (action, at) =>
      fetch(backend.url(`opbrRemote/${secret}.json`), { method: 'PUT', body: JSON.stringify({ action, at }) });
    const commands = () => pages.flatMap(({ heard }) => heard.commands).sort();
    await put('clear', Date.now() - 60_000);
    for (const [done, action] of ['randomize', 'randomize', 'won'].entries()) {
      await Promise.all(pages.map((page) => page.ping()));
      expect((await put(action, { '.sv': 'timestamp' })).status).toBe(200);
      await soon(() => commands().length).toBe(done + 1);
    }
    await Promise.all(pages.map((page) => page.ping()));
    expect(commands()).toEqual(['randomize', 'randomize', 'won']);
  });

  it('fails a write on a closed connection, and never sends it later', async () => {
    const { control, watch } = await session();
    control.life.abort();
    await expect(control.write({ results: [MR_3] })).rejects.toThrow(/lost|deleted/);
    expect((await watch()).parts.results ?? null).toBeNull();
  });
});
