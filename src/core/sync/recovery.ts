import type { GivenCommand } from '../session/session.ts';
import { hasCommand, hasMoreThan, parseCommandId, supersedes, type Ledger } from './ledger.ts';

/** After this many commands, a host goes on from what it has. */
const KEPT_COMMANDS = 200;

export interface TimedCommand {
  id: string;
  command: GivenCommand;
  atMs: number;
}

/**
 * A host cannot tell whether what it started from was all there was: a file may have lost its end. So it remembers the
 * commands since, and can apply them again to a page's copy that has what was lost.
 */
export interface Recovery {
  /** Notes a command that is about to be applied to this ledger. */
  note(timed: TimedCommand, ledger: Ledger): void;
  /**
   * The commands to apply to the copy if it is to replace the ledger. Null if that would lose anything, or if the copy has
   * gone on in another store.
   */
  commandsToReplay(copy: Ledger, ledger: Ledger): TimedCommand[] | null;
}

export function createRecovery(start: Ledger): Recovery {
  let base = start;
  let since: TimedCommand[] = [];
  return {
    note(timed, ledger) {
      if (since.length >= KEPT_COMMANDS) [base, since] = [ledger, []];
      since.push(timed);
    },
    commandsToReplay(copy, ledger) {
      if (base.revision > 0 && !['', base.home, ledger.home].includes(copy.home)) return null;
      if (!supersedes(copy, ledger) && !(supersedes(copy, base) && hasMoreThan(copy, ledger))) return null;
      const lacking = since.filter(({ id }) => !parseCommandId(id) || !hasCommand(copy, id));
      // A restore would replace all that the copy brings.
      if (lacking.some(({ command }) => command.type === 'restore')) return null;
      [base, since] = [copy, []];
      return lacking;
    },
  };
}
