import * as v from 'valibot';
import { LIMITS } from '../limits.ts';

/** Who asked for a draw. */
export const askerSchema = v.variant('via', [
  v.object({ via: v.picklist(['page', 'remote']) }),
  v.object({ via: v.literal('chat'), name: v.pipe(v.string(), v.maxLength(LIMITS.viewerNameLength)) }),
]);
export type Asker = v.InferOutput<typeof askerSchema>;

/** A show's `requestedBy` for a draw by remote control. Not a message: it is data that overlays know. */
const REMOTE_REQUESTER = 'Remote control';

export function requesterOf(asker: Asker): { requestedBy?: string } {
  if (asker.via === 'page') return {};
  return { requestedBy: asker.via === 'chat' ? asker.name : REMOTE_REQUESTER };
}

/** Release 1's history puts no limit on the name. */
export function askerOf({ requestedBy }: { requestedBy?: string | undefined }): Asker {
  if (!requestedBy) return { via: 'page' };
  if (requestedBy === REMOTE_REQUESTER) return { via: 'remote' };
  return { via: 'chat', name: requestedBy.slice(0, LIMITS.viewerNameLength) };
}
