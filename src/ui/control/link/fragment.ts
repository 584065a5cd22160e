import * as v from 'valibot';
import { accessSchema, type Access } from '../../../io/connection.ts';

/** A fragment is never sent to a server, which is why a dock's key travels in one. */
export const dockFragment = ({ session, key }: Access): string => `#dock=${session}.${key}`;

export function readDockAccess(): Access | null {
  const [, session, key] = /^#dock=(.*)\.(.*)$/.exec(location.hash) ?? [];
  const access = { session, key };
  return v.is(accessSchema, access) ? access : null;
}

/** The fragment that opens the box, or a share link's. It leaves the address, so that a reload does not open it again. */
export function takeRosterFragment(): string | null {
  const { hash } = location;
  if (!/^#(box$|box=|roster=)/.test(hash)) return null;
  history.replaceState(null, '', location.pathname + location.search);
  return hash;
}
