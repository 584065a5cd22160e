import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { isFaceDown } from '../../../core/draw/show.ts';
import { shownBracketAtom } from '../../../core/formats/lobby/bracket/shown.ts';
import { drawnSeatsAtom, lockedIdsAtom } from '../../../core/formats/lobby/lobby.ts';
import { scoreAtom } from '../../../core/formats/lobby/score.ts';
import { isRunningAtom, showAtom } from '../../../core/play/run.ts';
import { lineUpText } from '../../../io/messages/lineUpText.ts';
import { sideName } from '../../../io/messages/sideName.ts';
import { t } from '../../../io/messages/t.ts';
import { ActionButton, useRefusal } from '../actions/ActionButton.tsx';
import { RefusalNote } from '../actions/RefusalNote.tsx';
import { StageFrame } from '../draw/StageFrame.tsx';
import { CopyButton } from '../kit/CopyButton.tsx';
import { wordedCardsAtom } from '../language/wordedCards.ts';
import { usePage } from '../page.ts';
import { BracketPanel } from './bracket/BracketPanel.tsx';
import { NewBracket } from './bracket/NewBracket.tsx';
import { DealBox } from './DealBox.tsx';
import { LobbyDisplay } from './LobbyDisplay.tsx';
import { LobbySettings } from './LobbySettings.tsx';
import { NightSettings } from './NightSettings.tsx';
import { PLAYERS_ID, PlayersField } from './PlayersField.tsx';
import { Queue } from './Queue.tsx';
import { hasReadyNoteAtom, ReadyNote } from './ReadyNote.tsx';
import { RoomCode } from './RoomCode.tsx';
import { Teams } from './Teams.tsx';
import { useTypedPlayers, type TypedPlayers } from './useTypedPlayers.ts';
import styles from './Lobby.module.css';

function DrawLobby({ typed }: { typed: TypedPlayers }): ReactElement {
  const { perform } = usePage();
  const isRunning = useAtomValue(isRunningAtom);
  const refusal = useRefusal('draw-lobby');
  // Names that are still being typed may be just what the guard lacks.
  const isDisabled = isRunning || (refusal !== null && !typed.isAhead);
  return (
    <button
      type="button"
      className="button gold"
      disabled={isDisabled}
      onClick={() => typed.send() && perform('draw-lobby')}
    >
      {t('action.draw-lobby')}
    </button>
  );
}

function Note({ typed }: { typed: TypedPlayers }): ReactElement | null {
  const { perform } = usePage();
  const lockedIds = useAtomValue(lockedIdsAtom);
  const refusal = useRefusal('draw-lobby');
  const isRunning = useAtomValue(isRunningAtom);
  const isWaiting = useAtomValue(hasReadyNoteAtom);
  if (isFaceDown(useAtomValue(showAtom)))
    return (
      <ActionButton action="reveal" className="gold">
        {t('action.reveal')}
      </ActionButton>
    );
  if (isWaiting) return <ReadyNote />;
  if (typed.fault) return <span className="error">{t('lobby.fixPlayers')}</span>;
  const remedies = {
    'add-players': () => document.getElementById(PLAYERS_ID)?.focus(),
    'fill-seats': () => perform('fill-seats'),
    'new-series': () => perform('new-series'),
    'shuffle-teams': () => perform('shuffle-teams'),
    unlock: () => lockedIds.forEach((playerId) => perform({ action: 'unlock-player', playerId })),
  };
  return refusal && !isRunning ? <RefusalNote refusal={refusal} remedies={remedies} /> : null;
}

function Outcome(): ReactElement | null {
  const seats = useAtomValue(drawnSeatsAtom);
  const catalog = useAtomValue(wordedCardsAtom);
  const { champion = null, names = [] } = useAtomValue(scoreAtom) ?? {};
  const isDrawn = !useAtomValue(isRunningAtom) && seats.length > 0;
  const said =
    champion === null ? t('lobby.announce') : t('score.champion', { team: sideName(names[champion], champion) });
  return (
    <div className={`row ${styles.outcome}`}>
      {(['team-a-won', 'team-b-won'] as const).map((action, team) => (
        <ActionButton key={action} action={action} className={team === 0 ? styles.first : styles.second}>
          {names[team] ? t('history.teamWon', { team: names[team] }) : t(`action.${action}`)}
        </ActionButton>
      ))}
      <CopyButton
        label={t('lobby.copy')}
        disabledBecause={isDrawn ? null : t('refusal.lobby-not-drawn')}
        text={() => lineUpText(seats, names, catalog)}
      />
      <RoomCode />
      <p className="for-readers" role="status">
        {isDrawn && said}
      </p>
    </div>
  );
}

export function LobbyPanel(): ReactElement {
  const bracket = useAtomValue(shownBracketAtom);
  const typed = useTypedPlayers(bracket !== null);
  return (
    <>
      <StageFrame
        isLobby
        buttons={
          <>
            <DrawLobby typed={typed} />
            {!bracket && (
              <ActionButton action="next-match" className="paper" hint={t('night.nextHint')}>
                {t('action.next-match')}
              </ActionButton>
            )}
          </>
        }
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
        {bracket ? (
          <BracketPanel bracket={bracket} />
        ) : (
          <>
            <PlayersField typed={typed} />
            <Teams />
          </>
        )}
        <Queue />
        {!bracket && <NightSettings />}
        <DealBox />
        {!bracket && <NewBracket text={typed.text} />}
        <LobbySettings />
      </div>
    </>
  );
}
