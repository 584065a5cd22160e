import { atom } from 'jotai';
import { linkSlice, sessionSlice } from '../../../core/stream/link.ts';
import { siteUrl } from '../../../io/site.ts';
import { publicSiteUrlAtom } from '../../../io/sync/status.ts';
import { dockFragment } from './fragment.ts';

const isThisMachineOnly = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

/** The addresses to give to OBS. When the relay is open to a second PC, they work from there. */
export const linksAtom = atom((get) => {
  const site = (isThisMachineOnly && get(publicSiteUrlAtom)) || siteUrl;
  const session = get(sessionSlice.atom);
  const overlay = `${site}opbrOverlay.html?session=${session}`;
  return {
    site,
    overlay,
    board: `${overlay}&view=board`,
    dock: site + dockFragment({ session, key: get(linkSlice.atom).key }),
  };
});

/** Dropped on OBS, a link with these makes a named source of the right size. */
export const asObsSource = (link: string, name: string): string =>
  `${link}&layer-name=${encodeURIComponent(name)}&layer-width=1280&layer-height=720`;
