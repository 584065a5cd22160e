import { atom } from 'jotai/vanilla';
import type { Refusal } from '../../core/refusal.ts';
import type { ControlConnection } from '../connection.ts';
import type { Link } from '../storage/link.ts';

export const linkAtom = atom<Link>({ session: '', key: '', isWanted: false, retired: [] });

/** `idle` and `no-relay` have this browser as the host: until an overlay is wanted, and on a static site. */
export type LinkStatus = 'idle' | 'no-relay' | 'connecting' | 'offline' | 'no-overlay' | 'overlay' | Refusal;
export const linkStatusAtom = atom<LinkStatus>('connecting');

/** Whether the server has turned the link down for good. */
export const isDeadLink = (status: LinkStatus): boolean =>
  typeof status === 'object' && (status.code === 'wrong-key' || status.code === 'link-reset');

export const connectionAtom = atom<ControlConnection | null>(null);

/** The ids of the art that the host has. Null until it has said, and for a host that keeps none. */
export const galleryAtom = atom<string[] | null>(null);

/** The site's address as a second PC knows it, when the relay is open to one. */
export const publicSiteUrlAtom = atom<string | null>(null);

export const storageTroubleAtom = atom<'blocked' | 'unreadable' | null>(null);

/** Why the host has not taken some art. */
export const artTroubleAtom = atom<Refusal | null>(null);
