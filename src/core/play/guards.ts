import { atom, type Atom } from 'jotai/vanilla';
import { isFaceDown } from '../draw/show.ts';
import type { Refusal } from '../refusal.ts';
import type { Result } from './result.ts';
import { isRunningAtom, showAtom } from './run.ts';
import { voteAtom } from './vote.ts';

/** Why something cannot be done now, or null. One guard disables the button, and answers the hotkey and the remote. */
export type Guard = Atom<Refusal | null>;

export const runGuard: Guard = atom((get) => {
  if (!get(isRunningAtom)) return null;
  return { code: isFaceDown(get(showAtom)) ? 'waiting-for-reveal' : 'draw-running' };
});

export const busyGuard: Guard = atom((get) => get(runGuard) ?? (get(voteAtom) ? { code: 'vote-open' } : null));

export const dealingRefusal = ({ dealing }: Result): Refusal | null =>
  dealing ? { code: 'draft-on', remedy: 'call-off' } : null;

export const revealGuard: Guard = atom((get) => (isFaceDown(get(showAtom)) ? null : { code: 'nothing-face-down' }));

export const skipGuard: Guard = atom((get) =>
  get(isRunningAtom) && get(showAtom).skippedAt === undefined ? null : { code: 'nothing-to-skip' },
);
