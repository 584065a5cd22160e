import { encodeRecord } from '../../../core/session/record.ts';
import type { Access } from '../../connection.ts';
import { cryptoRandom } from '../../random.ts';

/**
 * The paths and values that write parts of the record. The rules merge a write with what is stored, so the key alone
 * proves nothing: each write brings a new proof of it.
 */
export function recordWrite({ session, key }: Access, parts: object): Record<string, unknown> {
  const values = { ...parts, key, proof: key + cryptoRandom.uuid() };
  return Object.fromEntries(Object.entries(values).map(([path, value]) => [`opbr/${session}/${path}`, value]));
}

/** The parts that store images, or with null delete them, along with the gallery that lists them. */
export function artParts(gallery: readonly string[], images: Record<string, string | null>): object {
  const listed = [...new Set([...gallery, ...Object.keys(images)])].filter((artId) => images[artId] !== null);
  return {
    ...Object.fromEntries(Object.entries(images).map(([artId, dataUrl]) => [`art/${artId}`, dataUrl])),
    ...encodeRecord({ gallery: listed }, 0),
  };
}
