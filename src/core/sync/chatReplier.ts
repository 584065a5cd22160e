import { plainText } from '../plainText.ts';
import { SHOWN_ANSWERS, SHOWN_NAMES, type Answer, type Wording } from '../play/chat/answers.ts';
import { chatSlice } from '../play/chat/settings.ts';
import { PLATFORMS, type ChatBot, type ChatEvent, type Platform, type ReplyState } from '../play/chat/source.ts';
import { viewerKeyOf, viewerOf } from '../play/players/player.ts';
import type { Clock, Log } from '../ports.ts';
import type { Command } from '../session/commands.ts';
import type { Language } from '../session/languages.ts';
import type { Store } from '../session/session.ts';
import { styleSlice } from '../session/styleSlice.ts';
import { createBacklog, cutTo, lineOf, type Backlog, type Group } from './backlog.ts';

/** Twitch lets an account that is no moderator write 20 lines in 30 s, and each line on YouTube uses up a daily quota. */
export const CHAT_LINES: Record<Platform, { length: number; gapMs: number }> = {
  twitch: { length: 500, gapMs: 2000 },
  youtube: { length: 200, gapMs: 4000 },
  kick: { length: 500, gapMs: 2000 },
};
const CHAT_FRESH_MS = 60_000;
const ON_STREAM = { gapMs: 3000, freshMs: 20_000 };
/** An answer waits this long for others that can go with it. */
const GATHER_MS = 400;
/** So many of the bot's lines are remembered, as they come back like anybody's. */
const KEPT_LINES = 30;

/** Brings answers to viewers: through the bot where it can and may, and otherwise on stream. */
export interface ChatReplier {
  tell(answer: Answer): void;
  setBot(bot: ChatBot | null): void;
  /** Whether it is one of these answers, coming back. */
  isReply(event: ChatEvent): boolean;
  isFromBot(event: ChatEvent): boolean;
  /** Sends what is due, and gives the time of what is next. */
  catchUp(): number;
}

export interface ReplierPorts {
  clock: Clock;
  log: Log;
  wordingIn(language: Language): Promise<Wording>;
  issue(command: Command): unknown;
  setReplyState(state: ReplyState): void;
  /** A line has been sent, so the time of the next is known. */
  wake(): void;
}

interface Outlet {
  backlog: Backlog;
  /** Infinity while a line is under way. */
  readyAt: number;
  send(): void;
}

export function createChatReplier({ get }: Store, ports: ReplierPorts): ChatReplier {
  const { clock, log, setReplyState } = ports;
  let bot: ChatBot | null = null;
  let sent: string[] = [];
  const wordings = new Map<Language, Wording>();

  function add(outlet: Outlet, answer: Answer): void {
    if (outlet.backlog.isEmpty()) outlet.readyAt = Math.max(outlet.readyAt, clock.now() + GATHER_MS);
    outlet.backlog.add(answer, clock.now());
  }

  const stream: Outlet = {
    backlog: createBacklog(ON_STREAM.freshMs),
    readyAt: 0,
    send() {
      const answers = stream.backlog
        .take(clock.now(), (groups) => groups.length <= SHOWN_ANSWERS)
        .map(({ said, answers: all }) => {
          const names = all.slice(0, SHOWN_NAMES).map(({ to }) => to.name);
          return { said, names, others: all.length - names.length };
        });
      stream.readyAt = clock.now() + ON_STREAM.gapMs;
      if (answers.length > 0) ports.issue({ type: 'show-answers', answers });
    },
  };

  /** The stream has each player's cards already, and whose turn it is. */
  function show(answer: Answer): void {
    if (get(chatSlice.atom).showsAnswers && !['cards', 'your-turn'].includes(answer.said.code)) add(stream, answer);
  }

  /** A language that cannot be loaded is tried again for the next line. */
  async function wordingIn(language: Language): Promise<Wording> {
    const loaded = wordings.get(language) ?? (await ports.wordingIn(language).catch(() => null));
    if (loaded) wordings.set(language, loaded);
    return loaded ?? ports.wordingIn('en');
  }

  const sayer = (): ChatBot['say'] => (get(chatSlice.atom).repliesInChat && bot?.say) || null;

  /** A line that the bot has not confirmed may have gone out all the same, so it is never sent twice. */
  async function sendLine(platform: Platform, backlog: Backlog): Promise<void> {
    const { length } = CHAT_LINES[platform];
    const word = await wordingIn(get(styleSlice.atom).language);
    const say = sayer();
    const groups = backlog.take(clock.now(), (some: Group[]) => !say || lineOf(some, word).length <= length);
    if (say && groups.length > 0) {
      const line = cutTo(lineOf(groups, word), length);
      sent = [...sent, plainText(line)].slice(-KEPT_LINES);
      const isTaken = await say(platform, line);
      if (bot?.say === say) setReplyState(isTaken ? 'ready' : 'failed');
      if (isTaken) return;
    }
    for (const { answers } of groups) answers.forEach(show);
  }

  function chatOn(platform: Platform): Outlet {
    const outlet: Outlet = {
      backlog: createBacklog(CHAT_FRESH_MS),
      readyAt: 0,
      send() {
        outlet.readyAt = Infinity;
        void sendLine(platform, outlet.backlog)
          .catch((error: unknown) => log('An answer could not be sent:', error))
          .then(() => {
            outlet.readyAt = clock.now() + CHAT_LINES[platform].gapMs;
            ports.wake();
          });
      },
    };
    return outlet;
  }
  const chats = new Map(PLATFORMS.map((platform) => [platform, chatOn(platform)]));
  const outlets = [...chats.values(), stream];
  const dueAtOf = ({ backlog, readyAt }: Outlet): number => (backlog.isEmpty() ? Infinity : readyAt);

  return {
    tell(answer) {
      const chat = sayer() && chats.get(answer.to.platform);
      if (chat) add(chat, answer);
      else show(answer);
    },
    setBot(given) {
      if (given?.say !== bot?.say) setReplyState(given ? (given.say ? 'ready' : 'no-login') : 'no-bot');
      bot = given;
    },
    isReply: ({ text }) => sent.length > 0 && sent.includes(plainText(text)),
    isFromBot: (event) => bot?.viewerKeys.includes(viewerKeyOf(viewerOf(event))) ?? false,
    catchUp() {
      for (const outlet of outlets) if (dueAtOf(outlet) <= clock.now()) outlet.send();
      return Math.min(...outlets.map(dueAtOf));
    },
  };
}
