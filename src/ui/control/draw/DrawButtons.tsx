import { useAtomValue } from 'jotai';
import { useEffect, useRef, type ReactElement } from 'react';
import { setOptionsAtom } from '../../../core/pool/choices.ts';
import { filtersAtom, NO_FILTERS } from '../../../core/pool/filters.ts';
import { reselectAllAtom } from '../../../core/pool/selectionCommands.ts';
import type { Randomizer } from '../../../core/randomizer.ts';
import { isFaceDown } from '../../../core/show/show.ts';
import { performAtom } from '../../../core/stream/actions.ts';
import { startVoteAtom } from '../../../core/stream/voteCommands.ts';
import { drawBlockerAtoms, type Remedy } from '../../../core/table/guards.ts';
import { isRunningAtom, showAtom } from '../../../core/table/stage.ts';
import { unpinAllAtom } from '../../../core/table/tableCommands.ts';
import { dialogAtom } from '../dialogs.tsx';
import { useSend } from '../page.ts';
import { CHAT_STATE_TEXTS, chatStateAtom } from '../stream/chatState.ts';
import styles from './DrawPanel.module.css';

const REMEDIES: Record<Remedy, [label: string, apply: (send: Randomizer['send']) => void]> = {
  unpin: ['Remove pins', (send) => send(unpinAllAtom)],
  reselect: ['Refill the pool', (send) => send(reselectAllAtom)],
  'clear-filters': ['Drop the filters', (send) => send(filtersAtom, NO_FILTERS)],
  'edit-roster': ['Add characters', (send) => send(dialogAtom, { name: 'rosters' })],
  'open-challenge': ['Open the challenge', (send) => send(dialogAtom, { name: 'challenge' })],
  'allow-versions': ['Allow them together', (send) => send(setOptionsAtom, { onePerPerson: false })],
};

/** The line under the buttons: why one is disabled and the way out, or the next thing to do. */
function Note(): ReactElement | null {
  const send = useSend();
  const [forOne, forTwo] = [useAtomValue(drawBlockerAtoms[1]), useAtomValue(drawBlockerAtoms[2])];
  // With a pin it is Multi-Randomize that matters, so its reason comes first.
  const blocker = forOne?.remedy === 'unpin' ? (forTwo ?? forOne) : (forOne ?? forTwo);
  const show = useAtomValue(showAtom);
  const isRunning = useAtomValue(isRunningAtom);
  const chatState = useAtomValue(chatStateAtom);
  const act = (label: string, onClick: () => void, tone = ''): ReactElement => (
    <button type="button" className={`button ${tone}`} onClick={onClick}>
      {label}
    </button>
  );

  if (isFaceDown(show)) return act('Reveal', () => send(performAtom, 'reveal'), 'gold');
  if (isRunning) return show.requestedBy ? <span className="hint">Asked by {show.requestedBy}</span> : null;
  if (!blocker && chatState === 'off') return null;
  const remedy = blocker?.remedy && REMEDIES[blocker.remedy];
  return (
    <>
      <span className="hint">{blocker?.reason ?? CHAT_STATE_TEXTS[chatState]}</span>
      {!blocker && act('Start a chat vote', () => send(startVoteAtom))}
      {remedy && act(remedy[0], () => remedy[1](send))}
    </>
  );
}

function DrawButton({ count, label }: { count: 1 | 2; label: string }): ReactElement {
  const send = useSend();
  const blocker = useAtomValue(drawBlockerAtoms[count]);
  const button = useRef<HTMLButtonElement>(null);
  const wasPressed = useRef(false);
  // A disabled button loses the focus. It takes it back after its run, so that Enter draws again.
  useEffect(() => {
    if (blocker || !wasPressed.current) return;
    wasPressed.current = false;
    if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  }, [blocker]);

  function draw(): void {
    wasPressed.current = true;
    send(performAtom, count === 1 ? 'randomize' : 'multi-randomize');
  }
  return (
    <button
      ref={button}
      type="button"
      className="button gold"
      disabled={blocker !== null}
      title={blocker?.reason}
      onClick={draw}
    >
      {label}
    </button>
  );
}

export function DrawButtons(): ReactElement {
  return (
    <>
      <div className={`row ${styles.buttons}`}>
        <DrawButton count={1} label="Randomize" />
        <DrawButton count={2} label="Multi-Randomize" />
      </div>
      <div className={`row ${styles.note}`}>
        <Note />
      </div>
    </>
  );
}
