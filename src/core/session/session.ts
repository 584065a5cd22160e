import { dequal } from 'dequal/lite';
import { atom, createStore, type Getter, type Setter } from 'jotai/vanilla';
import * as v from 'valibot';
import { fingerprintOf } from '../checksum.ts';
import type { Context, Handler } from '../command.ts';
import { formatAtom } from '../formats/open.ts';
import { showResult } from '../formats/showResult.ts';
import { followVote } from '../formats/voteCommands.ts';
import { change, type Change, type Patch } from '../patches.ts';
import { recapSlice } from '../play/recapSlice.ts';
import { showSlice } from '../play/run.ts';
import type { Log } from '../ports.ts';
import { refuse, Refused, type Refusal } from '../refusal.ts';
import type { Game } from '../roster/game/game.ts';
import { bundledGameAtom, noteFirstUnits } from '../roster/game/gameSlice.ts';
import { stateAtom, type State } from '../slice.ts';
import { HANDLERS } from './commands.ts';
import { SLICES } from './slices.ts';
import { noteStep } from './undo.ts';

export type Store = ReturnType<typeof createStore>;

/** What came of a command. A refused one has no patches. */
export interface CommandResult {
  patches: Patch[];
  /** The fingerprint of what it has replaced, if it is a command that names its target. */
  seen?: number | undefined;
  refusal?: Refusal;
}

/** A command as it travels. `seen` is the fingerprint of what it replaces, as its page saw that. */
export interface GivenCommand {
  type: string;
  seen?: number | undefined;
}

export interface Transaction {
  get: Getter;
  load(state: State): void;
  /** Checks a command and applies it whole, or refuses it and changes nothing. */
  run(id: string, command: GivenCommand, nowMs: number): CommandResult;
  /** Brings the show and the vote in line with the rest, as every command does. */
  follow(id: string, nowMs: number): void;
}

/** A state and the rules that change it: the same on the host and on every page. */
export interface Session {
  store: Store;
  /** Those who watch the store hear only of the state that the work ends on. */
  transact<T>(work: (transaction: Transaction) => T): T;
}

type Commit = (recipe: (context: Context) => void) => Change;

const committer =
  (get: Getter, set: Setter, id: string, nowMs: number): Commit =>
  (recipe) => {
    const made = change(get(stateAtom), (draft) => recipe({ get, draft, id, nowMs }));
    set(stateAtom, made.state);
    return made;
  };

function followUp(context: Context): void {
  followVote(context);
  showResult(context);
}

/** Throws unless each slice that has changed could be read back. */
function checkSlices(before: State, after: State): void {
  for (const { of, schema } of SLICES) if (of(after) !== of(before)) v.parse(schema, of(after), { abortEarly: true });
}

function applyCommand(get: Getter, commit: Commit, command: GivenCommand): CommandResult {
  const handler: Handler = HANDLERS.get(command.type) ?? refuse('command-malformed');
  const parsed = v.safeParse(handler.schema, command, { abortEarly: true });
  if (!parsed.success) refuse('command-malformed');

  const before = get(stateAtom);
  const seen = handler.replaces && fingerprintOf(handler.replaces(parsed.output, get));
  const made = commit((context) => handler.apply(parsed.output, context));
  if ((command.seen ?? seen) !== seen && !dequal(before, made.state)) refuse('changed-meanwhile');
  const followed = commit((context) => {
    noteStep(handler, before, made, context);
    if (made.patches.length > 0) noteFirstUnits(context);
    followUp(context);
    // The recap stays until the cards change.
    const isDealing = get(get(formatAtom).result).dealing && handler.undo === 'play';
    if (isDealing || showSlice.of(context.draft).show.id !== showSlice.of(before).show.id)
      recapSlice.of(context.draft).shown = null;
  });
  checkSlices(before, followed.state);
  return { patches: [...made.patches, ...followed.patches], seen };
}

const transactAtom = atom(null, (get, set, work: (get: Getter, set: Setter) => unknown) => work(get, set));

export function createSession(bundled: Game, state: State, log: Log): Session {
  const store = createStore();
  store.set(bundledGameAtom, bundled);
  store.set(stateAtom, state);

  function run(get: Getter, set: Setter, ...[id, command, nowMs]: Parameters<Transaction['run']>): CommandResult {
    const before = get(stateAtom);
    try {
      return applyCommand(get, committer(get, set, id, nowMs), command);
    } catch (error) {
      set(stateAtom, before);
      if (error instanceof Refused) return { patches: [], refusal: error.refusal };
      log('A command failed:', error);
      return { patches: [], refusal: { code: 'command-failed' } };
    }
  }

  const transact: Session['transact'] = <T>(work: (transaction: Transaction) => T) =>
    store.set(transactAtom, (get, set) =>
      work({
        get,
        load: (loaded) => set(stateAtom, loaded),
        run: (...given) => run(get, set, ...given),
        follow: (id, nowMs) => void committer(get, set, id, nowMs)(followUp),
      }),
    ) as T;

  return { store, transact };
}

/** Why a command would be refused, or else what a guard would say after it. Nothing changes. */
export const dryRun = (
  { transact }: Session,
  command: { type: string },
  guard: (get: Getter) => Refusal | null,
  nowMs: number,
): Refusal | null =>
  transact(({ get, run, load }) => {
    const before = get(stateAtom);
    const refusal = run('trial', command, nowMs).refusal ?? guard(get);
    load(before);
    return refusal;
  });
