import { useSetAtom } from 'jotai';
import { useState, type ReactElement } from 'react';
import { artIdsAtom } from '../../../core/roster/library.ts';
import { restoreAtom, storedTextsAtom } from '../../../core/storage/backup.ts';
import { keepOwnArt, readOwnArt } from '../../../io/art/artStore.ts';
import { readBackup, writeBackup, type Backup } from '../../../io/files/backupFile.ts';
import { download } from '../../../io/files/download.ts';
import { askToKeepStorage } from '../../../io/storage.ts';
import { dialogAtom } from '../dialogs.tsx';
import { Dialog, Section } from '../kit/Dialog.tsx';
import { FileButton } from '../kit/FileButton.tsx';
import { noticeAtom } from '../kit/notice.ts';
import { useAttempt } from '../kit/useAttempt.ts';
import { usePage } from '../page.ts';

export default function BackupDialog(): ReactElement {
  const { store, sendDurably } = usePage().randomizer;
  const setDialog = useSetAtom(dialogAtom);
  const setNotice = useSetAtom(noticeAtom);
  const [chosen, setChosen] = useState<{ name: string; backup: Backup } | null>(null);
  const [error, attempt] = useAttempt();

  async function save(): Promise<void> {
    const art = new Map<string, Blob>();
    for (const artId of store.get(artIdsAtom)) await readOwnArt(artId).then((blob) => blob && art.set(artId, blob));
    download(
      await writeBackup({ texts: store.get(storedTextsAtom), art }),
      `opbr-backup-${new Date().toISOString().slice(0, 10)}.zip`,
    );
  }

  async function choose(file: File): Promise<void> {
    setChosen(null);
    setChosen({ name: file.name, backup: await readBackup(file) });
  }

  async function restore({ texts, art }: Backup): Promise<void> {
    if (art.size > 0) await keepOwnArt(art);
    sendDurably(restoreAtom, texts);
    askToKeepStorage();
    setDialog(null);
    setNotice({ text: 'The backup is restored.' });
  }

  return (
    <Dialog title="Backup" error={error}>
      <Section title="Save">
        <p className="hint">
          One file with your rosters, art, progress, history and settings. It also holds the keys to your overlay, so
          OBS keeps working after a restore. Do not share it.
        </p>
        <div className="row">
          <button type="button" className="button gold" onClick={() => attempt(save)}>
            Save a backup
          </button>
        </div>
      </Section>
      <Section title="Restore">
        <p className="hint">Restoring replaces everything that this browser holds now.</p>
        <div className="row">
          <FileButton accept=".zip" onFiles={([file]) => attempt(() => choose(file))}>
            Choose a backup
          </FileButton>
          {chosen && (
            <button type="button" className="button danger" onClick={() => attempt(() => restore(chosen.backup))}>
              Replace everything with {chosen.name}
            </button>
          )}
        </div>
      </Section>
    </Dialog>
  );
}
