import FLAME from 'game-icon:flame';
import HEART from 'game-icon:hearts';
import { useState, type ReactElement } from 'react';
import type { Verdict } from '../../core/play/verdict.ts';
import type { Clock } from '../../core/ports.ts';
import { verdictNote } from '../../io/messages/scoreWords.ts';
import type { Layout } from '../../scene/layout.ts';
import { isLobbyLayout } from '../../scene/lobbyLayout.ts';
import { stampsOf, wordSizeOf, type Stamp } from '../../scene/stamps.ts';
import { cssVariables } from '../common/cssVariables.ts';
import { useTranslator } from '../common/translator.ts';
import { useExtentOf } from '../common/useExtentOf.ts';
import { useHasCome } from '../common/useWakeAt.ts';
import styles from './Stamps.module.css';

/** A lobby's stamps cover names, so they leave again. */
const LOBBY_STAMP_MS = 4500;
const MOST_SIGNS = 10;

function Sign({ path, place, state }: { path: string; place: number; state: string }): ReactElement {
  return (
    <svg viewBox="0 0 512 512" data-state={state} style={cssVariables({ place })} aria-hidden>
      <path d={path} />
    </svg>
  );
}

/** A flame for each win in a row, or the lives with the one that was just lost. */
function Signs({ verdict }: { verdict: Verdict }): ReactElement | null {
  const [{ outcome, streak, lives }, note] = [verdict, verdictNote(verdict, useTranslator().t)];
  if (!note) return null;
  const { left = 0, total = 0 } = lives ?? {};
  return (
    <p className={styles.signs}>
      {Array.from({ length: Math.min(MOST_SIGNS, outcome === 'won' ? streak : total) }, (_, place) =>
        outcome === 'won' ? (
          <Sign key={place} path={FLAME} place={place} state="lit" />
        ) : (
          <Sign
            key={place}
            path={HEART}
            place={place}
            state={place < left ? 'left' : place === left ? 'lost' : 'gone'}
          />
        ),
      )}
      <span>{note}</span>
    </p>
  );
}

function StampAt({ stamp: { verdict, ...place }, agoMs }: { stamp: Stamp; agoMs: number }): ReactElement {
  const { t } = useTranslator();
  const word = t(`stamp.${verdict.outcome}`);
  const letters = wordSizeOf(verdict, useExtentOf()(word, 'poster').width);
  return (
    <div
      className={styles.place}
      style={cssVariables({ ...place, letters, ago: `${agoMs}ms` })}
      data-outcome={verdict.outcome}
    >
      <p className={styles.stamp}>{word}</p>
      <Signs verdict={verdict} />
    </div>
  );
}

/** A match's outcome, stamped on its cards. It plays from the verdict's own time, so a reload does not stamp again. */
export function Stamps({ verdict, layout, clock }: { verdict: Verdict; layout: Layout; clock: Clock }): ReactElement[] {
  const [agoMs] = useState(() => clock.now() - verdict.at);
  const isOver = useHasCome(clock, isLobbyLayout(layout) ? verdict.at + LOBBY_STAMP_MS : Infinity);
  return (isOver ? [] : stampsOf(verdict, layout)).map((stamp, team) => (
    <StampAt key={team} stamp={stamp} agoMs={agoMs} />
  ));
}
