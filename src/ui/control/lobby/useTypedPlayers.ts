import { useAtomValue } from 'jotai';
import { useState } from 'react';
import { lineUpAtom } from '../../../core/formats/lobby/lobby.ts';
import { commandsFor, linesOf, namesIn, type Line, type Reading } from '../../../core/formats/lobby/typedList.ts';
import { refusalOfNames } from '../../../core/play/players/playerName.ts';
import type { Refusal } from '../../../core/refusal.ts';
import { nextStepAtoms } from '../../../core/session/undo.ts';
import { usePage } from '../page.ts';

/** The text in `Players`, which is the window's own only while it is being typed or cannot be taken. */
export interface TypedPlayers {
  text: string;
  /** Whether it has names that the session does not have yet. */
  isAhead: boolean;
  fault: Refusal | null;
  /** A line that has just been taken for a correction, and the way to say that it is somebody else. */
  renamed: { from: string; to: string; replace(): void } | null;
  type(text: string): void;
  /** Sends what has changed, and tells whether that was taken. */
  send(): boolean;
}

interface Draft {
  text: string;
  /** The lines that it last agreed on with the session. */
  sent: Line[];
  fault: Refusal | null;
  /** The line that is being typed. */
  place?: number;
  /** Whether it began with no players. A list that is typed from nothing has no teams to keep, and is split in halves. */
  isNew?: boolean;
}

interface Renaming {
  /** The last of the steps that it made, and their number. */
  stepId: string | undefined;
  steps: number;
  before: Line[];
  typed: string[];
  from: string;
  to: string;
}

const namesOf = (lines: readonly Line[]): string[] => lines.map(({ name }) => name);

/** While the field `isAway`, what was being typed in it is dropped. */
export function useTypedPlayers(isAway: boolean): TypedPlayers {
  const { client } = usePage();
  const { get } = client.store;
  const [lineUp, lastStep] = [useAtomValue(lineUpAtom), useAtomValue(nextStepAtoms.undo)];
  const [draft, setDraft] = useState<Draft | null>(null);
  const [renaming, setRenaming] = useState<Renaming | null>(null);
  if (isAway && draft) setDraft(null);
  const current = draft ?? { text: namesOf(lineUp).join('\n'), sent: lineUp, fault: null, isNew: lineUp.length === 0 };

  function sending({ text, sent, isNew }: Draft, how: Reading = { splitsAnew: isNew }): Draft {
    const typed = namesIn(text, sent);
    let fault = refusalOfNames(typed);
    const commands = fault ? [] : commandsFor(get, sent, typed, how);
    for (const command of commands) fault ??= client.send(command);
    const renames = commands.filter((command) => command.type === 'rename-player');
    if (!fault && renames.length > 0 && renames.length === commands.length) {
      const from = renames.map(({ playerId }) => sent.find(({ id }) => id === playerId)?.name).join(', ');
      const to = renames.map(({ name }) => name).join(', ');
      setRenaming({ stepId: get(nextStepAtoms.undo)?.id, steps: renames.length, before: sent, typed, from, to });
    }
    return { text, sent: fault ? sent : linesOf(get, typed, sent), fault, isNew };
  }

  function replace({ steps, before, typed }: Renaming): void {
    for (let step = 0; step < steps; step++) if (client.perform('undo')) return;
    const next = sending({ text: typed.join('\n'), sent: before, fault: null }, { isReplacing: true });
    setDraft(next.fault && next);
  }

  return {
    text: current.text,
    isAhead: namesIn(current.text, current.sent).join('\n') !== namesOf(current.sent).join('\n'),
    fault: current.fault,
    renamed: renaming && renaming.stepId === lastStep?.id ? { ...renaming, replace: () => replace(renaming) } : null,
    // A name counts once its line is finished, so that half of one never reaches the session.
    type(text) {
      const [before, lines] = [current.text.split('\n'), text.split('\n')];
      const place = lines.findIndex((line, index) => line !== before[index]);
      const isPasted = Math.abs(text.length - current.text.length) > 1 && text.includes('\n');
      const isLineLeft = (current.place ?? place) !== place || lines.length !== before.length;
      const settled = isLineLeft && current.place !== undefined ? sending(current) : current;
      const isFinished = lines.length !== before.length || (isPasted && lines[place] !== '');
      setDraft(
        isFinished
          ? sending({ ...settled, text }, { splitsAnew: settled.isNew && !isPasted })
          : { ...settled, text, fault: null, place },
      );
    },
    send() {
      if (!draft) return true;
      const next = sending(draft);
      setDraft(next.fault && next);
      return !next.fault;
    },
  };
}
