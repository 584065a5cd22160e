import { atom } from 'jotai/vanilla';
import type { Outage } from '../transport/stayConnected.ts';

export type LinkStatus = 'idle' | 'connecting' | 'no-overlay' | 'overlay' | 'retired' | Outage;

export const linkStatusAtom = atom<LinkStatus>('idle');

/** The site's address as a second PC knows it, when the relay is open to one. */
export const publicSiteUrlAtom = atom<string | null>(null);

/** Whether this page has caught up with its dock or browser since it loaded. */
export const hasMetDeskAtom = atom(false);
