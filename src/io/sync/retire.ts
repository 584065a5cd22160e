import type { Clock } from '../../core/ports.ts';
import type { Randomizer } from '../../core/randomizer.ts';
import { decodeRecord, encodeRecord } from '../../core/record/record.ts';
import { EMPTY_SHOW } from '../../core/show/show.ts';
import { forgetRetiredAtom, linkSlice } from '../../core/stream/link.ts';
import { TRANSFER_PAUSE_MS } from '../art/artStore.ts';
import { pause } from '../clock.ts';
import { loadTransport } from '../transport/configured.ts';
import { logPushFailure, type Connection } from '../transport/connection.ts';
import { stayConnected } from '../transport/stayConnected.ts';

const underWay = new Set<string>();

async function blank(connection: Connection, clock: Clock): Promise<void> {
  const gallery = decodeRecord(connection.parts, 0).record.gallery ?? [];
  // The old dock link is told first, so that it stops writing.
  await connection.writeDesk({
    ...Object.fromEntries(Object.keys(connection.desk).map((key) => [key, ''])),
    opbrRetired: 'yes',
  });
  const empty = encodeRecord(
    { results: [], show: EMPTY_SHOW, progress: null, board: null, vote: null, gallery: null },
    0,
  );
  await connection.write({ ...empty, revision: Number.MAX_SAFE_INTEGER });
  for (const artId of gallery) await Promise.all([connection.writeArt(artId, null), pause(clock, TRANSFER_PAUSE_MS)]);
}

/** Empties the sessions of links that were reset, as soon as the server can be reached. */
export function blankRetired(randomizer: Randomizer, clock: Clock): void {
  for (const access of randomizer.store.get(linkSlice.atom).retired.filter(({ session }) => !underWay.has(session))) {
    underWay.add(access.session);
    const finish = (): void => {
      stop();
      randomizer.send(forgetRetiredAtom, access.session);
    };
    const stop = stayConnected(
      loadTransport,
      access,
      {
        parts: () => undefined,
        connected: (connection) => void blank(connection, clock).then(finish, logPushFailure),
        disconnected: (outage) => outage !== 'offline' && finish(),
      },
      clock,
    );
  }
}
