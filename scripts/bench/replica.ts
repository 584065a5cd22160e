import type { Clock } from '../../src/core/ports.ts';
import { bundledGame } from '../../src/core/roster/game/bundledGame.ts';
import type { Ledger } from '../../src/core/sync/ledger.ts';
import { createReplica, type Replica } from '../../src/core/sync/replica.ts';
import { cryptoRandom } from '../../src/io/random.ts';

const nothing = (): void => undefined;

/** A page's replica with no page and no storage. */
export const bareReplica = (copy: Ledger, clock: Clock): Replica =>
  createReplica(copy, {
    game: bundledGame,
    clock,
    random: cryptoRandom,
    log: console.error,
    outbox: { read: () => [], add: nothing, remove: nothing },
    keepCopy: nothing,
    setAside: nothing,
    onDamage: nothing,
    onRefused(type, { code }) {
      throw new Error(`The host refused ${type}: ${code}`);
    },
  });
