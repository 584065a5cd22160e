import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { isFaceDown } from '../../../core/draw/show.ts';
import { lobbyMatchAtom, lobbySlice } from '../../../core/play/lobby/lobby.ts';
import { isRunningAtom, showAtom } from '../../../core/play/run.ts';
import { catalogAtom } from '../../../core/roster/library.ts';
import { LOBBY_ACTIONS, lockPlayer } from '../../../core/session/lobbyActions.ts';
import { scoreAtom } from '../../../core/session/published.ts';
import { lineUpText } from '../../../io/messages/lineUpText.ts';
import { t } from '../../../io/messages/t.ts';
import { ActionButton } from '../draw/ActionButton.tsx';
import { RefusalNote } from '../draw/RefusalNote.tsx';
import { StageFrame } from '../draw/StageFrame.tsx';
import { DRAW_LOBBY_ID } from '../keyboard/useHotkeys.ts';
import { CopyButton } from '../kit/CopyButton.tsx';
import { usePage } from '../page.ts';
import { LobbyDisplay } from './LobbyDisplay.tsx';
import { LobbySettings } from './LobbySettings.tsx';
import { PLAYERS_ID, PlayersField } from './PlayersField.tsx';
import { Queue } from './Queue.tsx';
import { Teams } from './Teams.tsx';
import { useTypedPlayers, type TypedPlayers } from './useTypedPlayers.ts';
import styles from './Lobby.module.css';

const DRAW = LOBBY_ACTIONS['draw-lobby'];

function DrawLobby({ typed }: { typed: TypedPlayers }): ReactElement {
  const { perform } = usePage();
  const isRunning = useAtomValue(isRunningAtom);
  const refusal = useAtomValue(DRAW.guard);
  // Names that are still being typed may be just what the guard lacks.
  const isDisabled = isRunning || (refusal !== null && !typed.isAhead);
  return (
    <button
      id={DRAW_LOBBY_ID}
      type="button"
      className="button gold"
      disabled={isDisabled}
      onClick={() => typed.send() && perform(DRAW)}
    >
      {t('action.draw-lobby')}
    </button>
  );
}

function Note({ typed }: { typed: TypedPlayers }): ReactElement | null {
  const { perform } = usePage();
  const { locked } = useAtomValue(lobbySlice.atom);
  const refusal = useAtomValue(DRAW.guard);
  const isRunning = useAtomValue(isRunningAtom);
  if (isFaceDown(useAtomValue(showAtom)))
    return (
      <ActionButton action="reveal" className="gold">
        {t('action.reveal')}
      </ActionButton>
    );
  if (typed.fault) return <span className="error">{t('lobby.fixPlayers')}</span>;
  const remedies = {
    'add-players': () => document.getElementById(PLAYERS_ID)?.focus(),
    'fill-seats': () => perform(LOBBY_ACTIONS['fill-seats']),
    'new-series': () => perform(LOBBY_ACTIONS['new-series']),
    'shuffle-teams': () => perform(LOBBY_ACTIONS['shuffle-teams']),
    unlock: () => locked.forEach((name) => perform(lockPlayer(name, false))),
  };
  return refusal && !isRunning ? <RefusalNote refusal={refusal} remedies={remedies} /> : null;
}

function Outcome(): ReactElement | null {
  const match = useAtomValue(lobbyMatchAtom);
  const catalog = useAtomValue(catalogAtom);
  const score = useAtomValue(scoreAtom);
  const isRunning = useAtomValue(isRunningAtom);
  const champion = score?.champion ?? null;
  const said = champion === null ? t('lobby.announce') : t('score.champion', { team: t(`team.${champion}`) });
  return (
    <div className={`row ${styles.outcome}`}>
      <ActionButton action={LOBBY_ACTIONS['team-a-won']} className={styles.first}>
        {t('action.team-a-won')}
      </ActionButton>
      <ActionButton action={LOBBY_ACTIONS['team-b-won']} className={styles.second}>
        {t('action.team-b-won')}
      </ActionButton>
      <CopyButton
        label={t('lobby.copy')}
        disabledBecause={match && !isRunning ? null : t('refusal.lobby-not-drawn')}
        text={() => lineUpText(match?.seats ?? [], catalog)}
      />
      <p className="for-readers" role="status">
        {match && !isRunning && said}
      </p>
    </div>
  );
}

export function LobbyPanel(): ReactElement {
  const typed = useTypedPlayers();
  return (
    <>
      <StageFrame
        isLobby
        buttons={<DrawLobby typed={typed} />}
        note={
          <>
            <Note typed={typed} />
            <Outcome />
          </>
        }
      >
        <LobbyDisplay />
      </StageFrame>
      <div className={styles.setup}>
        <PlayersField typed={typed} />
        <Teams />
        <Queue />
        <LobbySettings />
      </div>
    </>
  );
}
