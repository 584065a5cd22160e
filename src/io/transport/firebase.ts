import { deleteApp, initializeApp, type FirebaseOptions } from 'firebase/app';
import {
  forceWebSockets,
  getDatabase,
  onValue,
  ref,
  runTransaction,
  serverTimestamp,
  set,
  update,
  type Database,
} from 'firebase/database';
import * as v from 'valibot';
import { deskSchema, partsSchema, type Desk, type PartName, type RawParts } from '../../core/record/parts.ts';
import { CONTROL_PARTS, WRONG_KEY } from '../../core/record/protocol.ts';
import { REMOTE_ACTIONS, REMOTE_FRESH_MS } from '../../core/record/remote.ts';
import { cryptoRandom } from '../random.ts';
import {
  RefusedError,
  untilAborted,
  type Access,
  type Connection,
  type Listener,
  type Transport,
} from './connection.ts';

const ALL_PARTS = Object.keys(partsSchema.entries) as PartName[];
/** An overlay's ping is its heartbeat. It counts as present for a little over two of them. */
const PRESENT_FOR_MS = 12_000;
const commandSchema = v.object({ action: v.picklist(REMOTE_ACTIONS), at: v.number() });

const isDenial = (error: unknown): boolean => error instanceof Error && /permission.denied/i.test(error.message);

/** Hears every value of a path, and resolves once it has heard the first. */
function watch(database: Database, path: string, hear: (value: unknown) => void): Promise<void> {
  return new Promise((resolve, reject) =>
    onValue(ref(database, path), (snapshot) => resolve(hear(snapshot.val())), reject),
  );
}

const readOnce = (database: Database, path: string): Promise<unknown> =>
  new Promise((resolve, reject) =>
    onValue(ref(database, path), (snapshot) => resolve(snapshot.val()), reject, { onlyOnce: true }),
  );

function whenConnected(database: Database, life: AbortController): Promise<void> {
  return new Promise((resolve) => {
    let wasConnected = false;
    onValue(ref(database, '.info/connected'), (snapshot) => {
      if (wasConnected) life.abort();
      wasConnected = snapshot.val() === true;
      if (wasConnected) resolve();
    });
  });
}

/** Every control page sees a command, and the one whose transaction removes it runs it. */
function takeCommands(database: Database, secret: string, listener: Listener, serverNow: () => number): () => void {
  const slot = ref(database, `opbrRemote/${secret}`);
  return onValue(slot, (snapshot) => {
    const command: unknown = snapshot.val();
    if (!v.is(commandSchema, command)) return;
    const take = (current: unknown): null | undefined =>
      v.is(commandSchema, current) && current.at === command.at ? null : undefined;
    runTransaction(slot, take, { applyLocally: false }).then(
      ({ committed }) => committed && serverNow() - command.at <= REMOTE_FRESH_MS && listener.command?.(command.action),
      (error: unknown) => console.error('A remote command failed:', error),
    );
  });
}

async function connect(
  database: Database,
  { session, key }: Access,
  listener: Listener,
  life: AbortController,
): Promise<Connection> {
  await whenConnected(database, life);
  const clockOffsetMs = Number(await readOnce(database, '.info/serverTimeOffset'));
  const serverNow = (): number => Date.now() + clockOffsetMs;
  const alive = <T>(work: () => Promise<T>): Promise<T> => untilAborted(life.signal, Promise.resolve().then(work));

  // The rules merge a write with what is stored, so the key alone proves nothing: each write brings a new proof of it.
  const writeRecord = async (values: object): Promise<void> => {
    if (!key) throw new Error('An overlay cannot write.');
    await untilAborted(
      life.signal,
      update(ref(database, `opbr/${session}`), { ...values, key, proof: key + cryptoRandom.uuid() }),
    );
  };

  let heartbeatAt = 0;
  const reportOverlay = (at: unknown = heartbeatAt): void => {
    heartbeatAt = Number(at);
    listener.overlay?.(serverNow() - heartbeatAt < PRESENT_FOR_MS);
  };
  async function ping(): Promise<void> {
    // A denial, as for a session that nobody has claimed yet, is an answer too.
    await alive(() =>
      set(ref(database, `opbrPresence/${session}/${key ? 'page' : 'overlay'}`), serverTimestamp()),
    ).catch((error: unknown) => {
      if (!isDenial(error)) throw error;
    });
    if (key) reportOverlay();
  }

  const parts: RawParts = {};
  const desk: Desk = {};
  let isOpen = false;
  const hearPart = (name: PartName, value: unknown): void => {
    parts[name] = value;
    if (isOpen) listener.parts({ [name]: value });
  };
  const hearDesk = (value: unknown): void => {
    if (!v.is(deskSchema, value)) return;
    Object.assign(desk, value);
    if (isOpen) listener.desk?.(value);
  };
  const watches = (key ? CONTROL_PARTS : ALL_PARTS).map((name) =>
    watch(database, `opbr/${session}/${name}`, (value) => hearPart(name, value)),
  );
  if (key) {
    watches.push(
      watch(database, `opbrDesk/${key}`, hearDesk),
      watch(database, `opbrPresence/${session}/overlay`, reportOverlay),
    );
    watches.push(
      writeRecord({}).catch((error: unknown) => Promise.reject(isDenial(error) ? new RefusedError(WRONG_KEY) : error)),
    );
  } else {
    watches.push(ping());
  }
  await Promise.all(watches);
  isOpen = true;

  let stopRemote = (): void => undefined;
  return {
    clockOffsetMs,
    parts,
    desk,
    write: writeRecord,
    writeStep: (results) => writeRecord({ results }),
    writeDesk: (changed) => alive(() => (key ? update(ref(database, `opbrDesk/${key}`), changed) : writeRecord({}))),
    writeArt: (artId, dataUrl) => writeRecord({ [`art/${artId}`]: dataUrl }),
    readArt: (artId) => alive(() => readOnce(database, `opbr/${session}/art/${artId}`)),
    serveRemote: (secret) =>
      alive(async () => {
        stopRemote();
        stopRemote = takeCommands(database, secret, listener, serverNow);
      }),
    ping,
  };
}

export function firebaseTransport(options: FirebaseOptions & { databaseURL: string }): Transport {
  const { hostname, origin } = new URL(options.databaseURL);
  const isLoopback = ['localhost', '127.0.0.1'].includes(hostname);
  // After one failed socket the SDK turns to long-polling, which a local stand-in does not speak.
  if (isLoopback) forceWebSockets();
  return {
    // Where sockets are blocked, the SDK takes 30 s to fall back on long-polling.
    patienceMs: isLoopback ? 5000 : 40_000,
    async probe(signal) {
      await fetch(`${origin}/opbrProbe.json`, { signal, mode: 'no-cors', cache: 'no-store' });
      return { publicSiteUrl: null };
    },
    connect(access, listener, life) {
      // An app of its own for each connection: deleting it is the only way to drop writes that the SDK has queued.
      const app = initializeApp(options, cryptoRandom.uuid());
      life.signal.addEventListener('abort', () => void deleteApp(app));
      return untilAborted(life.signal, connect(getDatabase(app), access, listener, life));
    },
  };
}
