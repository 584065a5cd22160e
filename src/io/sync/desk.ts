import type { Desk } from '../../core/record/parts.ts';
import { stampsSlice } from '../../core/storage/persistence.ts';
import type { Slice } from '../../core/storage/slice.ts';
import { SLICES } from '../../core/storage/slices.ts';
import { pack, unpack } from '../files/pack.ts';
import { follow, reporterFor, type Line } from './line.ts';
import { hasMetDeskAtom } from './status.ts';

/** Offsets closer than this are one machine's clock, measured twice. */
const SAME_CLOCK_MS = 1000;
const SHARED = SLICES.filter((slice) => slice.isShared);

/** An entry is `stamp:clock offset:packed text`. */
function parseEntry(entry = '-1'): { stamp: number; offsetMs: number; packed: string } {
  const [stamp, offsetMs, packed = ''] = entry.split(':');
  return { stamp: Number(stamp), offsetMs: Number(offsetMs), packed };
}

/** Keeps a browser and its dock in step, slice by slice: the later stamp wins, and on a tie the server's copy does. */
export function shareDesk(line: Line): void {
  const { randomizer, connection, deskAtom, signal } = line;
  const { store } = randomizer;
  const heard: Desk = {};
  /** The server's entries, as last heard or written. */
  const settled: Desk = {};
  const stampOf = (slice: Slice<unknown>): number => store.get(stampsSlice.atom)[slice.key] ?? 0;

  function adopt(slice: Slice<unknown>, entry: string): void {
    const { stamp, offsetMs, packed } = parseEntry(entry);
    if (stamp < stampOf(slice)) return;
    const text = unpack(packed);
    if (text !== slice.encode(store.get(slice.atom))) {
      const skewMs = offsetMs - connection.clockOffsetMs;
      const value = slice.decode(text);
      store.set(slice.atom, slice.retime && Math.abs(skewMs) > SAME_CLOCK_MS ? slice.retime(value, skewMs) : value);
    }
    store.set(stampsSlice.atom, (stamps) => ({ ...stamps, [slice.key]: stamp }));
  }

  function download(desk: Desk): void {
    for (const slice of SHARED) {
      const entry = desk[slice.key];
      if (entry === undefined || entry === heard[slice.key]) continue;
      heard[slice.key] = entry;
      if (entry === settled[slice.key]) continue;
      settled[slice.key] = entry;
      try {
        adopt(slice, entry);
      } catch (error) {
        console.error(`The other page's ${slice.key} cannot be read:`, error);
      }
    }
  }

  function upload(): void {
    const ahead = SHARED.filter((slice) => {
      // An untouched default has nothing to teach the other page, but a key from before stamps has.
      const isUntouched = stampOf(slice) === 0 && store.get(slice.atom) === slice.initial;
      return !isUntouched && stampOf(slice) > parseEntry(settled[slice.key]).stamp;
    });
    if (ahead.length === 0) return;
    const entryOf = (slice: Slice<unknown>): string =>
      `${stampOf(slice)}:${connection.clockOffsetMs}:${pack(slice.encode(store.get(slice.atom)))}`;
    const desk = Object.fromEntries(ahead.map((slice) => [slice.key, entryOf(slice)]));
    Object.assign(settled, desk);
    connection.writeDesk(desk).catch(reporterFor(line));
  }

  follow(line, deskAtom, (desk) => {
    randomizer.follow(() => download(desk));
    upload();
    store.set(hasMetDeskAtom, true);
  });
  if (!signal.aborted) signal.addEventListener('abort', randomizer.observe({ saved: upload }));
}
