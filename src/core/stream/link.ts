import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { portsAtom } from '../ports.ts';
import { secretSchema } from '../record/parts.ts';
import { bareSlice, versionedSlice } from '../storage/slice.ts';

/** The id in the overlay link. It grants reading only. */
export const sessionSlice = bareSlice('opbrSessionId', secretSchema, '', {
  isShared: false,
  encode: (id) => id,
  decode: (text) => v.parse(secretSchema, text),
});

export const accessSchema = v.object({ session: secretSchema, key: secretSchema });
export type WriteAccess = v.InferOutput<typeof accessSchema>;

export const linkSlice = versionedSlice(
  'opbrLink',
  v.object({
    /** The secret that grants writing. */
    key: v.string(),
    /** Whether a link was ever asked for or a draw made. Until then a hosted database is left alone. */
    isWanted: v.boolean(),
    /** Whether a dock link was ever asked for. Until then rosters and history never leave the browser. */
    hasDock: v.boolean(),
    /** Links that were reset and have yet to be blanked. */
    retired: v.array(accessSchema),
  }),
  { key: '', isWanted: false, hasDock: false, retired: [] },
  { isShared: false },
);

/** Empty until the remote control is first opened. */
export const remoteSecretSlice = versionedSlice('opbrRemoteSecret', v.union([v.literal(''), secretSchema]), '');

export const ensureLinkAtom = atom(null, (get, set): void => {
  const { random } = get(portsAtom);
  if (!get(sessionSlice.atom)) set(sessionSlice.atom, random.uuid());
  if (!get(linkSlice.atom).key) set(linkSlice.atom, (link) => ({ ...link, key: random.uuid() }));
});

export const wantLinkAtom = atom(null, (get, set): void => {
  if (!get(linkSlice.atom).isWanted) set(linkSlice.atom, (link) => ({ ...link, isWanted: true }));
});

export const wantDockAtom = atom(null, (_get, set): void => {
  set(linkSlice.atom, (link) => ({ ...link, isWanted: true, hasDock: true }));
});

/** Makes this page a dock of the session that its link names. */
export const joinAsDockAtom = atom(null, (_get, set, { session, key }: WriteAccess): void => {
  set(sessionSlice.atom, session);
  set(linkSlice.atom, { key, isWanted: true, hasDock: true, retired: [] });
});

export const resetLinkAtom = atom(null, (get, set): void => {
  const { random } = get(portsAtom);
  const { key, retired } = get(linkSlice.atom);
  set(linkSlice.atom, {
    key: random.uuid(),
    isWanted: true,
    hasDock: false,
    retired: [...retired, { session: get(sessionSlice.atom), key }],
  });
  set(sessionSlice.atom, random.uuid());
});

export const forgetRetiredAtom = atom(null, (_get, set, session: string): void => {
  set(linkSlice.atom, (link) => ({ ...link, retired: link.retired.filter((old) => old.session !== session) }));
});

export const resetRemoteSecretAtom = atom(null, (get, set): void => {
  set(remoteSecretSlice.atom, get(portsAtom).random.uuid());
  set(wantLinkAtom);
});
