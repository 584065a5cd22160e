import type { RemoteAction } from '../core/record/remote.ts';
import { Refusal } from './limits.ts';
import type { Member, Rooms } from './rooms.ts';

/** Shorter than a command stays fresh, so one that is claimed in time is never stale. */
const ANSWER_WITHIN_MS = 3000;

export interface Offers {
  /** Resolves when a control page has run the command, and rejects with the reason if none did. */
  make(session: string, action: RemoteAction): Promise<void>;
  claim(member: Member, offer: number): boolean;
  report(member: Member, offer: number, refusal: string | null): void;
}

/** A remote command is offered to every control page and given to the first that claims it, so a frozen tab costs nothing. */
export function createOffers(rooms: Rooms): Offers {
  const open = new Map<number, { session: string; claimant?: Member; finish(refusal: Refusal | null): void }>();
  let lastOffer = 0;

  return {
    make(session, action) {
      if (rooms.membersOf(session, 'control').length === 0)
        throw new Refusal('No control page is open. Open the randomizer or its OBS dock.', 503);
      const offer = ++lastOffer;
      return new Promise((resolve, reject) => {
        const timer = setTimeout(
          () => finish(new Refusal('A control page is open but did not answer.', 504)),
          ANSWER_WITHIN_MS,
        );
        function finish(refusal: Refusal | null): void {
          clearTimeout(timer);
          open.delete(offer);
          if (refusal) reject(refusal);
          else resolve();
        }
        open.set(offer, { session, finish });
        rooms.tell(session, 'control', { type: 'offer', offer, action });
      });
    },
    claim(member, offer) {
      const found = open.get(offer);
      if (found?.session !== member.session || found.claimant) return false;
      found.claimant = member;
      return true;
    },
    report(member, offer, refusal) {
      const found = open.get(offer);
      if (found?.claimant === member) found.finish(refusal === null ? null : new Refusal(refusal, 409));
    },
  };
}
