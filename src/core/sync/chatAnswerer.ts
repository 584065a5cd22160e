import { LIMITS } from '../limits.ts';
import type { Asker } from '../play/asker.ts';
import type { ChatLine } from '../play/chat/log.ts';
import type { ChatEvent } from '../play/chat/source.ts';
import { viewerNameOf } from '../play/players/playerName.ts';
import type { Choice } from '../play/vote.ts';
import type { Clock } from '../ports.ts';
import type { Refusal } from '../refusal.ts';
import type { Call } from '../session/calls.ts';
import { hearChat, viewerKeyOf } from '../session/chat/hearChat.ts';
import { redemptionsAtom, type Redemption } from '../session/chat/rewards.ts';
import { callIn, leastLikely, lossOfMatch, nextReward } from '../session/chat/rewardTiming.ts';
import type { Command } from '../session/commands.ts';
import type { Store } from '../session/session.ts';

/** Chat can be far faster than the overlay or the disk needs. This keeps a vote under ten writes a second. */
const COUNT_BALLOTS_EVERY_MS = 125;
const NOTE_LINES_EVERY_MS = 500;

/** The host's side of chat: it turns events into commands, and does the rewards when their time has come. */
export interface ChatAnswerer {
  /** Returns whether the host has anything new to catch up with. */
  hear(event: ChatEvent): boolean;
  /** Gives the ballots that are gathered, once they are due or the vote is. */
  takeBallots(untilMs: number, voteDueAt: number): Command | null;
  /** Does what has fallen due, and gives the time of what is next. */
  catchUp(): number;
}

interface AnswererPorts {
  clock: Clock;
  issue(command: Command | Refusal): Refusal | null;
  perform(call: Call, askedBy: Asker): Refusal | null;
}

const askerNamed = (name: string): Asker => ({ via: 'chat', name: name.slice(0, LIMITS.viewerNameLength) });

export function createChatAnswerer(store: Store, { clock, issue, perform }: AnswererPorts): ChatAnswerer {
  let ballots: { dueAt: number; cast: [string, Choice][] } | null = null;
  let unnoted: { dueAt: number; lines: ChatLine[] } | null = null;

  function note(coolsDown?: string): void {
    const lines = unnoted?.lines ?? [];
    unnoted = null;
    issue({ type: 'note-chat', lines, ...(coolsDown && { coolsDown }) });
  }

  function log(line: Omit<ChatLine, 'at'>): void {
    unnoted ??= { dueAt: clock.now() + NOTE_LINES_EVERY_MS, lines: [] };
    unnoted.lines = [...unnoted.lines, { at: clock.wallTime(), ...line }].slice(-LIMITS.chatLines);
  }

  function attempt(redemption: Redemption): Refusal | null {
    const call = lossOfMatch(store.get, redemption) ?? callIn(redemption);
    return 'code' in call ? call : perform(call, askerNamed(redemption.viewerName));
  }

  function doRewards(): number {
    const { redemption, atMs = Infinity } = nextReward(store.get, clock.now()) ?? {};
    if (!redemption || atMs > clock.now()) return atMs;
    const [failure, redemptionId] = [attempt(redemption), redemption.id];
    const refusal = issue(
      failure ? { type: 'mark-reward', redemptionId, failure } : { type: 'drop-reward', redemptionId },
    );
    return refusal ? Infinity : doRewards();
  }

  /** The log names the one that goes, so that it can be refunded. */
  function makeRoom(): void {
    const dropped = store.get(redemptionsAtom).length > LIMITS.queueSize && leastLikely(store.get);
    if (!dropped) return;
    const { id, call, viewerName, title } = dropped;
    const refusal = { code: 'reward-dropped', values: { most: LIMITS.queueSize } } as const;
    issue({ type: 'drop-reward', redemptionId: id });
    log({ platform: call.viewer?.platform ?? 'twitch', viewerName, text: title, isReward: true, refusal });
  }

  return {
    hear(event) {
      const heard = hearChat(store.get, event, clock.now());
      if (!heard) return false;
      if ('ballot' in heard) {
        ballots ??= { dueAt: clock.now() + COUNT_BALLOTS_EVERY_MS, cast: [] };
        return ballots.cast.push([viewerKeyOf(event), heard.ballot]) === 1;
      }
      const { intent, coolsDown } = heard;
      const [viewerName, text] = [viewerNameOf(event.viewerName), heard.text.slice(0, LIMITS.nameLength)];
      const refusal = 'action' in intent ? perform(intent, askerNamed(viewerName)) : issue(intent);
      log({ platform: event.platform, viewerName, text, isReward: event.reward !== undefined, refusal });
      if (coolsDown && !refusal) note(coolsDown);
      return true;
    },
    takeBallots(untilMs, voteDueAt) {
      if (!ballots || untilMs < Math.min(ballots.dueAt, voteDueAt)) return null;
      const { cast } = ballots;
      ballots = null;
      return { type: 'cast-ballots', ballots: cast };
    },
    catchUp() {
      if (unnoted && unnoted.dueAt <= clock.now()) note();
      const rewardDueAt = doRewards();
      makeRoom();
      return Math.min(rewardDueAt, ballots?.dueAt ?? Infinity, unnoted?.dueAt ?? Infinity);
    },
  };
}
