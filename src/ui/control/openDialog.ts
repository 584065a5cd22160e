import { atom } from 'jotai';

export type ImportSource = { file: File } | { text: string };

export type PlainDialogName = 'board' | 'rules' | 'history' | 'stats' | 'recap' | 'clip' | 'hotkeys' | 'language';
export type SetupTab = 'guide' | 'style' | 'links' | 'chat' | 'remote';
export type CollectionTab = 'rosters' | 'paste' | 'art' | 'game' | 'setups' | 'backup';

/** The character in the editor, or with null a new one, and a picture that was brought for it. */
export interface Editing {
  id: string | null;
  picture?: Blob;
}

export interface OpenCollection {
  name: 'collection';
  /** Left out where a list was dropped on the page, so that cancelling its preview leads back there. */
  tab?: CollectionTab;
  /** Its preview takes the tab's place. */
  source?: ImportSource | undefined;
  /** The art files that have been brought since the dialog opened. */
  artFiles?: readonly File[];
  /** A backup or game data that has been brought, until its tab has taken it up. */
  file?: File | undefined;
  editing?: Editing | undefined;
}

export type OpenDialog =
  | { name: PlainDialogName }
  | { name: 'setup'; tab: SetupTab }
  | { name: 'players'; playerId?: string }
  | OpenCollection
  | ({ name: 'character' } & Editing);

export const dialogAtom = atom<OpenDialog | null>(null);

/** Opens Collection, or changes a part of what it shows. Art files are added to those that it has. */
export const collectionAtom = atom(null, (get, set, { artFiles, ...change }: Partial<OpenCollection>) => {
  const dialog = get(dialogAtom);
  const open: OpenCollection = { name: 'collection', ...(dialog?.name === 'collection' && dialog), ...change };
  if (artFiles) open.artFiles = [...(open.artFiles ?? []), ...artFiles];
  set(dialogAtom, (open.tab ?? open.source) ? open : null);
});
