import * as v from 'valibot';
import { accessSchema, type Access } from '../../../io/connection.ts';

/** A fragment is never sent to a server, which is why a dock's key travels in one. */
export const dockFragment = ({ session, key }: Access): string => `#dock=${session}.${key}`;

export function readDockAccess(): Access | null {
  const [, session, key] = /^#dock=(.*)\.(.*)$/.exec(location.hash) ?? [];
  const access = { session, key };
  return v.is(accessSchema, access) ? access : null;
}

/** The packed roster that a friend's link carries. It leaves the address, so that a reload does not offer it again. */
export function takeSharedRoster(): string | null {
  const packed = /^#roster=(.*)$/.exec(location.hash)?.[1] ?? null;
  if (packed !== null) history.replaceState(null, '', location.pathname + location.search);
  return packed;
}
