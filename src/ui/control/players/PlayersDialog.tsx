import { useAtomValue } from 'jotai';
import { useState, type ReactElement } from 'react';
import { playersAtom } from '../../../core/play/players/players.ts';
import { t } from '../../../io/messages/t.ts';
import { DialogFrame } from '../kit/Dialog.tsx';
import { PlayerEditor } from './PlayerEditor.tsx';
import { PlayerList } from './PlayerList.tsx';

/** Everyone who is remembered, or one of them. */
export default function PlayersDialog({ playerId }: { playerId: string | undefined }): ReactElement {
  const [openId, setOpenId] = useState(playerId);
  const [search, setSearch] = useState('');
  const player = useAtomValue(playersAtom).get(openId ?? '');
  return (
    <DialogFrame title={t('players.title')} size="tall">
      {player ? (
        <PlayerEditor key={player.id} player={player} onBack={() => setOpenId(undefined)} />
      ) : (
        <PlayerList search={search} onSearch={setSearch} onOpen={setOpenId} />
      )}
    </DialogFrame>
  );
}
