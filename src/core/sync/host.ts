import { createAlarm } from '../alarm.ts';
import type { Asker } from '../play/asker.ts';
import { offsetClock, type Clock, type Randomness } from '../ports.ts';
import type { Refusal } from '../refusal.ts';
import type { Game } from '../roster/game/game.ts';
import { planOf, refusalOfCall, type Call } from '../session/calls.ts';
import { isOverlayOpenAtom } from '../session/chat/rewardTiming.ts';
import type { Command } from '../session/commands.ts';
import { releasedArtIds } from '../session/contents.ts';
import { encodeRecord, type Parts } from '../session/record.ts';
import { mergeOf, type Desk } from '../session/release1/desk.ts';
import { nextDue } from '../session/schedule.ts';
import { createSession, dryRun, type GivenCommand, type Store } from '../session/session.ts';
import { stateAtom } from '../slice.ts';
import { doChores } from './doChores.ts';
import { createHostChat, type ChatPorts } from './hostChat.ts';
import { readJournal, type Save, type Stored } from './journal.ts';
import { commandId, gapBefore, hasCommand, withEntry, type Entry, type Ledger } from './ledger.ts';
import type { Peer, ToHost } from './messages.ts';
import { createPublisher } from './publisher.ts';
import { createRecovery, type TimedCommand } from './recovery.ts';
import { createSaver } from './saver.ts';
import { createSubscribers, type Page } from './subscribers.ts';

const RETRY_SAVE_MS = 2000;

export interface HostPorts extends ChatPorts {
  /** What has come with the program. */
  game: Game;
  /** The clock of the server that carries the record. */
  clock: Clock;
  random: Randomness;
  /** The address of the site's root, ending in a slash. */
  siteUrl(): string;
  save: Save;
  publish(parts: Parts): void;
  /** Art that nothing can use any more. */
  dropArt(artIds: string[]): void;
}

/** The one owner of a session. It applies commands one at a time, stores them, and only then tells the pages. */
export interface Host {
  store: Store;
  ledger(): Ledger;
  connect(page: Page): Peer<ToHost>;
  /**
   * Resolves with why it was refused or could not be stored, or else with null once it is stored. A `preset` becomes
   * the filters first, unless the action would be refused under it.
   */
  perform(call: Call, askedBy: Asker): Promise<Refusal | null>;
  /** The same, for a command. */
  send(command: Command): Promise<Refusal | null>;
  /** A reward that starts a draw waits until one is. */
  setOverlayOpen(isOpen: boolean): void;
  /** Resolves once all that it has applied has been saved, or has failed to be. */
  stop(): Promise<void>;
}

/** A desk that release 1 has left is taken in before anything is published, so that no older card shows meanwhile. */
export function createHost(stored: Omit<Stored, 'spareChars'>, ports: HostPorts, desk: Desk = {}): Host {
  const { random, log } = ports;
  const sender = random.uuid();
  const home = stored.ledger.home || sender;
  const damagedAt = stored.fault ? ports.clock.wallTime() : stored.ledger.damagedAt;
  let ledger = { ...stored.ledger, home, damagedAt };
  let saved = ledger;
  let trouble: Refusal | null = null;
  let isStopped = false;
  let performedCount = 0;
  let workDueAt = Infinity;
  let nextStepAt = Infinity;
  /** What has been applied since the host last caught up. */
  let unstored: Entry[] = [];

  // The session's time goes on from its last entry, even if the machine's clock has been set back since.
  let aheadMs = Math.max(0, ledger.at - ports.clock.now());
  const clock = offsetClock(ports.clock, () => aheadMs);
  const session = createSession(ports.game, ledger.state, log);
  const { store, transact } = session;
  const recovery = createRecovery(stored.ledger);
  const subscribers = createSubscribers(ledger, clock);
  const chat = createHostChat(store, { ...ports, clock }, { subscribers, issue, perform, catchUpBy });
  // A run's steps change no state. They are most of what a host does, and need nothing but publishing.
  const onTime = (): void => (clock.now() < workDueAt ? publishAt(clock.now()) : catchUp());
  const setAlarm = createAlarm(clock, onTime);
  const publish = createPublisher(store, ports.siteUrl, (parts) =>
    ports.publish({ ...encodeRecord(parts, -aheadMs), ...(parts.show && { revision: ports.clock.now() }) }),
  );
  const saver = createSaver(ports.save, { clock, log, retryMs: RETRY_SAVE_MS }, (batch, failure) => {
    trouble = failure;
    if (isStopped) return;
    subscribers.broadcast({ trouble }, batch);
    if (trouble) return;
    const released = releasedArtIds(saved.state, batch.ledger.state);
    saved = batch.ledger;
    if (released.length > 0) ports.dropArt(released);
  });

  function apply(id: string, command: GivenCommand, givenAt: number): Refusal | null {
    const { patches, refusal } = transact(({ run }) => run(id, command, givenAt));
    const entry = { revision: ledger.revision + 1, id, at: clock.now(), patches, ...(refusal && { refusal }) };
    ledger = withEntry(ledger, entry, store.get(stateAtom));
    unstored.push(entry);
    return refusal ?? null;
  }

  function storeEntries(): void {
    if (unstored.length > 0) saver.add(ledger, unstored);
    unstored = [];
  }

  function runSchedule(untilMs: number): void {
    const ballots = chat.takeBallots(untilMs, nextDue(store.get)?.atMs ?? 0);
    if (ballots) apply(`ballots/${ledger.revision}`, ballots, untilMs);
    const due = nextDue(store.get);
    if (due && due.atMs <= untilMs && !apply(due.id, due.command, due.atMs)) runSchedule(untilMs);
  }

  /** Brings the record up to date and sets the one timer. */
  function publishAt(nowMs: number): void {
    // A host with nothing yet leaves the record as it is: its data may be on the way from a page.
    nextStepAt = ledger.revision > 0 ? publish(nowMs) : Infinity;
    setAlarm(Math.min(nextStepAt, workDueAt));
  }

  /** Does what has fallen due, and publishes it. */
  function catchUp(): void {
    if (isStopped) return;
    const nowMs = clock.now();
    runSchedule(nowMs);
    // A chore may free the stage for a reward, and a reward may bring a chore about.
    doChores(store.get, { clock, random, issue });
    const dueTimes = [chat.doRewards(), doChores(store.get, { clock, random, issue }), chat.catchUp()];
    const dueAt = nextDue(store.get)?.atMs ?? Infinity;
    workDueAt = Math.min(dueAt > nowMs ? dueAt : Infinity, ...dueTimes);
    storeEntries();
    publishAt(nowMs);
    chat.applySettings();
  }

  /** A flood of chat can keep the timer from ringing, so each line looks at the clock too. */
  function catchUpBy(atMs: number): void {
    workDueAt = Math.min(workDueAt, atMs);
    if (Math.min(nextStepAt, workDueAt) <= clock.now()) onTime();
    else setAlarm(Math.min(nextStepAt, workDueAt));
  }

  function issue(planned: GivenCommand | Refusal | null): Refusal | null {
    if (!planned || 'code' in planned) return planned;
    return applyOnTime({ id: commandId(sender, ++performedCount), command: planned, atMs: clock.now() });
  }

  function perform(call: Call, askedBy: Asker): Refusal | null {
    runSchedule(clock.now());
    const choice = call.preset !== undefined && ({ type: 'apply-preset', name: call.preset } as const);
    return (
      (choice ? (dryRun(session, choice, (get) => refusalOfCall(get, call), clock.now()) ?? issue(choice)) : null) ??
      issue(planOf(store.get, call, { askedBy, at: clock.wallTime(), random }))
    );
  }

  /** A command that waited on its page meets the run as it stood then, and is not played again on stream. */
  function applyOnTime(timed: TimedCommand): Refusal | null {
    runSchedule(timed.atMs);
    recovery.note(timed, ledger);
    return apply(timed.id, timed.command, timed.atMs);
  }

  function recoverFrom(copy: Ledger): void {
    const replayed = recovery.commandsToReplay(copy, ledger);
    if (!replayed) return;
    ledger = { ...copy, home, damagedAt };
    aheadMs = Math.max(aheadMs, ledger.at - ports.clock.now());
    transact(({ load }) => load(copy.state));
    unstored = [];
    saver.add(ledger, null);
    replayed.forEach(applyOnTime);
    storeEntries();
  }

  function receive(page: Page, message: ToHost, isOpen: () => boolean): void {
    if (message.type === 'hello') {
      const { revision, repairs, lastCommandId: last } = message;
      if (revision > ledger.revision || (last && (repairs < ledger.repairs || !hasCommand(ledger, last))))
        return page({ type: 'send-copy' });
      // A page that is level with a ledger still being saved must not be sent back to the one before.
      return void saver.tried().then(() => isOpen() && subscribers.subscribe(page, message, message.sentAt));
    }
    if (message.type === 'copy') {
      const copy = readJournal([message.snapshot]).ledger;
      recoverFrom(copy);
      void saver.tried().then(() => isOpen() && subscribers.subscribe(page, copy, message.sentAt));
    } else {
      subscribers.makeLead(page);
      for (const { command, at } of message.commands) {
        const gap = gapBefore(ledger, command.id);
        if (gap < 0 || (gap > 0 && !message.isAll)) continue;
        applyOnTime({ id: command.id, command, atMs: Math.min(at, clock.now()) });
      }
    }
    catchUp();
  }

  async function andStore(work: () => Refusal | null): Promise<Refusal | null> {
    const refusal = isStopped ? ({ code: 'host-stopped' } as const) : work();
    catchUp();
    await saver.tried();
    return refusal ?? trouble;
  }

  if (stored.fault) transact(({ follow }) => follow(`repair/${ledger.revision}`, clock.now()));
  if (stored.fault || stored.isMigrated) saver.add((ledger = { ...ledger, state: store.get(stateAtom) }), null);
  const merge = mergeOf(desk, ledger.state, log);
  if (merge) applyOnTime({ id: `merge/${ledger.revision}-${clock.now()}`, command: merge, atMs: clock.now() });
  catchUp();
  return {
    store,
    ledger: () => ledger,
    connect(page) {
      let isClosed = false;
      const isOpen = (): boolean => !isClosed && !isStopped;
      return {
        receive: (message) => isOpen() && receive(page, message, isOpen),
        close() {
          isClosed = true;
          subscribers.unsubscribe(page);
        },
      };
    },
    perform: (call, askedBy) => andStore(() => perform(call, askedBy)),
    send: (command) => andStore(() => issue(command)),
    setOverlayOpen(isOpen) {
      if (isOpen === store.get(isOverlayOpenAtom)) return;
      store.set(isOverlayOpenAtom, isOpen);
      catchUp();
    },
    stop() {
      isStopped = true;
      setAlarm(Infinity);
      chat.stop();
      storeEntries();
      return saver.stop();
    },
  };
}
