// Release 1 shared its state with a dock through a desk on the server. A desk that it left there is taken in.
import * as v from 'valibot';
import { unpack } from '../../pack.ts';
import type { Log } from '../../ports.ts';
import type { State } from '../../slice.ts';
import type { MergeCommand } from './command.ts';
import { release1Slice } from './stamps.ts';

/** Each entry is `stamp:clock offset:packed text`. Those with a fourth field only repeat what a journal has. */
export const deskSchema = v.record(v.string(), v.string());
export type Desk = v.InferOutput<typeof deskSchema>;

const ENTRY = /^(\d+(?:\.\d+)?):[^:]*:([\w-]+)$/;

/** The command for what is on the desk and the state has yet to take in. */
export function mergeOf(desk: Desk, state: State, log: Log): MergeCommand | null {
  const command: MergeCommand = { type: 'merge-release-1', texts: {}, stamps: {} };
  for (const [key, entry] of Object.entries(desk)) {
    const [, stamp, packed] = ENTRY.exec(entry) ?? [];
    if (!packed || Number(stamp) <= (release1Slice.of(state).merged[key] ?? -1)) continue;
    try {
      command.texts[key] = unpack(packed);
      command.stamps[key] = Number(stamp);
    } catch (error) {
      log(`Release 1's ${key} cannot be read:`, error);
    }
  }
  return Object.keys(command.texts).length > 0 ? command : null;
}
