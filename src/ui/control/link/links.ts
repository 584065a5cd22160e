import { atom } from 'jotai';
import { remoteSecretAtom } from '../../../core/session/remote.ts';
import type { Client } from '../../../io/client/client.ts';
import { linkAtom, publicSiteUrlAtom } from '../../../io/client/status.ts';
import { cryptoRandom } from '../../../io/random.ts';
import { isOnThisMachine, siteUrl } from '../../../io/site.ts';
import { dockFragment } from './fragment.ts';

/** The addresses to give to OBS. When the relay is open to a second PC, they work from there. */
export const linksAtom = atom((get) => {
  const site = (isOnThisMachine && get(publicSiteUrlAtom)) || siteUrl;
  const overlay = `${site}opbrOverlay.html?session=${encodeURIComponent(get(linkAtom).session)}`;
  return {
    site,
    overlay,
    board: `${overlay}&view=board`,
    bracket: `${overlay}&view=bracket`,
    dock: site + dockFragment(get(linkAtom)),
  };
});

/** Dropped on OBS, a link with these makes a named source of the right size. */
export const asObsSource = (link: string, name: string): string =>
  `${link}&layer-name=${encodeURIComponent(name)}&layer-width=1280&layer-height=720`;

export const wantOverlay = (client: Client): void => client.setLink({ isWanted: true });

/** Readies the session to be controlled from elsewhere: the host gets it, even if it is still blank, and a secret. */
export function wantOtherControls(client: Client): void {
  wantOverlay(client);
  if (!client.store.get(remoteSecretAtom))
    client.send({ type: 'set-remote-secret', secret: cryptoRandom.uuid(), isFirst: true });
}
