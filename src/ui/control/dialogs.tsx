import { atom, useAtomValue } from 'jotai';
import { lazy, Suspense, type ReactElement } from 'react';

export type ImportSource = { file: File } | { text: string } | { shared: string };

/** Each loads when it is first opened. */
const PLAIN_DIALOGS = {
  rosters: lazy(() => import('./rosters/RostersDialog.tsx')),
  paste: lazy(() => import('./import/PasteDialog.tsx')),
  backup: lazy(() => import('./backup/BackupDialog.tsx')),
  style: lazy(() => import('./style/StyleDialog.tsx')),
  links: lazy(() => import('./link/LinksDialog.tsx')),
  remote: lazy(() => import('./link/RemoteDialog.tsx')),
  challenge: lazy(() => import('./stream/ChallengeDialog.tsx')),
  chat: lazy(() => import('./stream/ChatDialog.tsx')),
  history: lazy(() => import('./stream/HistoryDialog.tsx')),
  hotkeys: lazy(() => import('./stream/HotkeysDialog.tsx')),
};
const ImportDialog = lazy(() => import('./import/ImportDialog.tsx'));
const ArtDialog = lazy(() => import('./art/ArtDialog.tsx'));

export type PlainDialogName = keyof typeof PLAIN_DIALOGS;
type OpenDialog = { name: PlainDialogName } | { name: 'import'; source: ImportSource } | { name: 'art'; files: File[] };

export const dialogAtom = atom<OpenDialog | null>(null);

function contentOf(dialog: OpenDialog): ReactElement {
  if (dialog.name === 'import') return <ImportDialog source={dialog.source} />;
  if (dialog.name === 'art') return <ArtDialog files={dialog.files} />;
  const Plain = PLAIN_DIALOGS[dialog.name];
  return <Plain />;
}

export function Dialogs(): ReactElement {
  const dialog = useAtomValue(dialogAtom);
  return <Suspense>{dialog && contentOf(dialog)}</Suspense>;
}
