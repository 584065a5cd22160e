import { useSetAtom } from 'jotai';
import { useState, type ReactElement } from 'react';
import { t } from '../../../io/messages/t.ts';
import { ArtPanel, type ArtAnswers } from '../art/ArtPanel.tsx';
import { BackupPanel } from '../backup/BackupPanel.tsx';
import CharacterDialog from '../character/CharacterDialog.tsx';
import { GamePanel } from '../game/GamePanel.tsx';
import { ImportPanel } from '../import/ImportPanel.tsx';
import { PastePanel } from '../import/PastePanel.tsx';
import { receiveFiles } from '../import/receiveFiles.ts';
import { DialogFrame } from '../kit/Dialog.tsx';
import { FileButton } from '../kit/FileButton.tsx';
import { Tabs } from '../kit/Tabs.tsx';
import { collectionAtom, type CollectionTab, type OpenCollection } from '../openDialog.ts';
import { usePage } from '../page.ts';
import { RostersPanel } from '../rosters/RostersPanel.tsx';
import { SetupsPanel } from '../setups/SetupsPanel.tsx';

const TABS: CollectionTab[] = ['rosters', 'paste', 'art', 'game', 'setups', 'backup'];

/** What is typed or answered in a tab is kept here, so that a look at another tab loses nothing. */
export default function CollectionDialog({ open }: { open: OpenCollection }): ReactElement {
  const { tab = 'rosters', source, artFiles, file, editing } = open;
  const { client } = usePage();
  const change = useSetAtom(collectionAtom);
  const [pasted, setPasted] = useState('');
  const [artAnswers, setArtAnswers] = useState<ArtAnswers>(new Map());

  const bar = (
    <>
      <Tabs
        label={t('menu.collection')}
        tabs={TABS.map((name) => [name, t(`collection.${name}`)])}
        chosen={tab}
        onChoose={(chosen) => change({ tab: chosen })}
      />
      <FileButton onFiles={(files) => void receiveFiles(client, files)}>{t('collection.importRoster')}</FileButton>
    </>
  );
  const panels: Record<CollectionTab, ReactElement> = {
    rosters: <RostersPanel />,
    paste: <PastePanel text={pasted} onChange={setPasted} />,
    art: <ArtPanel files={artFiles} answers={artAnswers} onAnswers={setArtAnswers} />,
    game: <GamePanel file={file} />,
    setups: <SetupsPanel />,
    backup: <BackupPanel file={file} />,
  };

  return (
    <>
      <DialogFrame
        title={t(source ? 'import.title' : 'menu.collection')}
        size="full"
        bar={!source && bar}
        isUnsaved={Boolean(source) || pasted !== '' || Boolean(artFiles?.length)}
      >
        {source ? <ImportPanel key={'text' in source ? source.text : ''} source={source} /> : panels[tab]}
      </DialogFrame>
      {editing && <CharacterDialog editing={editing} onClose={() => change({ editing: undefined })} />}
    </>
  );
}
