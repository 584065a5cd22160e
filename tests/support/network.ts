import { poolAtom } from '../../src/core/formats/open.ts';
import { bundledGame } from '../../src/core/roster/game/bundledGame.ts';
import { stateAtom } from '../../src/core/slice.ts';
import { createHost } from '../../src/core/sync/host.ts';
import { createJournal, readJournal } from '../../src/core/sync/journal.ts';
import { BLANK_LEDGER } from '../../src/core/sync/ledger.ts';
import { createReplica, pendingAtom } from '../../src/core/sync/replica.ts';
import { snapshotOf } from '../../src/core/sync/snapshot.ts';
import { CREW, fakeClock, seededRandom } from './evening.ts';

const overTheWire = (message) => JSON.parse(JSON.stringify(message));
const turn = () => new Promise(setImmediate);

function fail(_message, error) {
  throw error;
}

/** A host, its disk and its pages, with every message and every write held until the test lets it go. */
export function createNetwork(seed = 1) {
  const clock = fakeClock();
  let randomSeed = seed;
  const ports = () => ({ game: { ...bundledGame, units: CREW }, clock, random: seededRandom(randomSeed++) });
  const network = {
    clock,
    host: null,
    pages: [],
    published: [],
    /** The journal on disk. */
    lines: [],
    isDiskFull: false,
    /** Each is a function that delivers one message, or finishes one write. */
    inFlight: [],
    writes: [],

    startHost() {
      const onDisk = (write) =>
        new Promise((resolve, reject) =>
          network.writes.push(() => (network.isDiskFull ? reject(new Error('Full')) : resolve(write()))),
        );
      const found = readJournal(network.lines);
      const save = createJournal(
        {
          append: (lines) => onDisk(() => network.lines.push(...lines)),
          replace: (snapshot) => onDisk(() => (network.lines = [snapshot])),
        },
        found,
      );
      network.host = createHost(found, {
        ...ports(),
        log: () => {},
        siteUrl: () => 'https://site.example/',
        async save(ledger, entries) {
          const saving = save(ledger, entries);
          network.onSave?.(entries, saving);
          await saving;
        },
        publish: (parts) => network.published.push(parts),
        dropArt: () => {},
        chatSources: {},
      });
    },
    /** Ends the host at once: what it was writing is lost. */
    killHost() {
      void network.host?.stop();
      network.host = null;
      network.writes.length = 0;
      for (const page of network.pages) page.disconnect();
    },

    /** A page in a browser of its own, or in the one whose `storage` is given. */
    openPage(storage = { copy: BLANK_LEDGER, outbox: new Map() }, pageClock = clock) {
      const refused = [];
      const acknowledged = [];
      const setAside = [];
      const notices = [];
      let link = null;
      const replica = createReplica(readJournal([snapshotOf(storage.copy)]).ledger, {
        ...ports(),
        clock: pageClock,
        log: fail,
        outbox: {
          read: () => [...storage.outbox.values()],
          add: (pending) => storage.outbox.set(pending.command.id, overTheWire(pending)),
          remove: (id) => [storage.outbox.delete(id), acknowledged.push(id), network.onAcknowledged?.(id)],
        },
        keepCopy: (ledger) => (storage.copy = ledger),
        setAside: (copy) => setAside.push(copy),
        onDamage: () => notices.push('damaged'),
        onRefused: (type, { code }) => refused.push([type, code]),
      });
      const page = {
        ...replica,
        storage,
        refused,
        acknowledged,
        setAside,
        notices,
        get: replica.store.get,
        state: () => replica.store.get(stateAtom),
        pending: () => replica.store.get(pendingAtom),
        pool: () => replica.store.get(poolAtom).map(({ id }) => id),
        greet() {
          if (!network.host) return;
          if (!link) {
            const carry = (to) => (message) => network.inFlight.push(() => opened[to].receive(overTheWire(message)));
            const opened = { host: network.host.connect(carry('page')), page: replica.connect(carry('host')) };
            link = opened;
          }
          link.page.greet();
        },
        disconnect() {
          link?.host.close();
          link?.page.close();
          link = null;
        },
        close() {
          page.disconnect();
          replica.stop();
          network.pages.splice(network.pages.indexOf(page), 1);
        },
        reload(reloadedClock = pageClock) {
          page.close();
          return network.openPage(storage, reloadedClock);
        },
      };
      network.pages.push(page);
      return page;
    },

    /** Lets every message arrive and every write finish. */
    async flush() {
      await turn();
      while (network.inFlight.length + network.writes.length > 0) {
        (network.writes.shift() ?? network.inFlight.shift())();
        await turn();
      }
    },
    /** Has these pages, or all, say hello one after the other, and waits until all is quiet. */
    async sync(...pages) {
      for (const page of pages.length > 0 ? pages : network.pages) {
        page.greet();
        await network.flush();
      }
    },
  };
  network.startHost();
  return network;
}
