import { atom } from 'jotai/vanilla';
import { newCharacterId, saveCharactersAtom } from '../roster/characterCommands.ts';
import type { Details } from '../roster/library.ts';
import { createRosterAtom } from '../roster/rosterCommands.ts';
import type { Verdict } from './judgeRows.ts';

export interface ImportChoices {
  name: string;
  /** The character id chosen for an unclear row, by its line. */
  picks: ReadonlyMap<number, string>;
  /** Whether the list's values replace those of characters that are already known. */
  appliesChanges: boolean;
}

/** Makes a new roster of a confirmed preview, and switches to it. */
export const importRosterAtom = atom(
  null,
  (get, set, verdicts: readonly Verdict[], { name, picks, appliesChanges }: ImportChoices): void => {
    const saved = new Map<string, Details>();
    const members = verdicts.flatMap((verdict) => {
      if (verdict.kind === 'problem') return [];
      if (verdict.kind === 'unclear') return picks.get(verdict.line) || [];
      const id = verdict.kind === 'new' ? newCharacterId(get) : verdict.character.id;
      if (verdict.kind === 'new') saved.set(id, verdict.details);
      else if (appliesChanges && Object.keys(verdict.changes).length > 0)
        saved.set(id, { ...verdict.character, ...verdict.changes });
      return id;
    });
    set(saveCharactersAtom, saved);
    set(createRosterAtom, name, members);
  },
);
