import type { Clock } from '../../core/ports.ts';
import type { RawParts } from '../../core/record/parts.ts';
import { BLANK_PICTURE, nextPicture, type Picture } from '../../core/record/picture.ts';
import { decodeRecord } from '../../core/record/record.ts';
import { fetchGallery } from '../art/artStore.ts';
import { loadTransport } from '../transport/configured.ts';
import type { Connection } from '../transport/connection.ts';
import { stayConnected } from '../transport/stayConnected.ts';

/** An overlay's side of a session: reports the picture each time it changes. */
export function receive(
  session: string,
  clock: Clock,
  onPicture: (picture: Picture) => void,
  onConnected: () => void,
): void {
  let picture = BLANK_PICTURE;
  let connection: Connection | null = null;
  let revision = -Infinity;
  let isOutageLogged = false;

  function hear(parts: RawParts): void {
    if (!connection) return;
    const { record, rejected } = decodeRecord(parts, connection.clockOffsetMs);
    if (rejected.length > 0) console.error(`The overlay ignored a part that it cannot read: ${rejected.join(', ')}`);
    if (typeof parts.revision === 'number') revision = parts.revision;
    const previous = picture;
    picture = nextPicture(picture, record, clock.now());
    if (record.gallery) fetchGallery(record.gallery, connection, clock);
    // Most writes are steps of `results`, which a show makes no use of.
    if (Object.entries(picture).some(([name, part]) => part !== previous[name as keyof Picture])) onPicture(picture);
  }

  stayConnected(
    loadTransport,
    { session },
    {
      parts: hear,
      connected(opened) {
        connection = opened;
        isOutageLogged = false;
        // A server that crashed may come back with an older record than the one on screen.
        const isBehind = typeof opened.parts.revision === 'number' && opened.parts.revision < revision;
        if (!isBehind) hear(opened.parts);
        onConnected();
      },
      disconnected(_outage, error) {
        if (!isOutageLogged) console.error('The overlay is offline and keeps trying:', error);
        isOutageLogged = true;
      },
    },
    clock,
  );
}
