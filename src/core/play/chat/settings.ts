import { atom } from 'jotai/vanilla';
import * as v from 'valibot';
import { defineCommand, fieldsOf } from '../../command.ts';
import { migration } from '../../format.ts';
import { LIMITS } from '../../limits.ts';
import { refuse } from '../../refusal.ts';
import { countSchema, timeSchema } from '../../schemas.ts';
import { defineSlice } from '../../slice.ts';
import { CHAT_RANKS, type ChatRank, type ChatSource } from './source.ts';

/** Each is typed as its name after a `!`, until it is renamed. The queue's are for everyone, and the rest for moderators. */
export const CHAT_COMMAND_GROUPS = {
  draw: ['roll', 'roll2', 'startvote', 'reroll', 'reveal', 'won', 'lost', 'undo'],
  queue: ['join', 'leave'],
  lobby: [
    'drawlobby',
    'shuffleteams',
    'newseries',
    'fillseats',
    'swapall',
    'openqueue',
    'closequeue',
    'addplayer',
    'removeplayer',
    'swap',
    'lock',
    'unlock',
  ],
} as const;
const NAMES = Object.values(CHAT_COMMAND_GROUPS).flat();
export type ChatCommandName = (typeof NAMES)[number];

export const isInGroup = (group: keyof typeof CHAT_COMMAND_GROUPS, name: string): boolean =>
  CHAT_COMMAND_GROUPS[group].some((own) => own === name);

const termsSchema = v.object({ word: v.string(), isOn: v.boolean(), rank: v.picklist(CHAT_RANKS) });
export type ChatCommand = v.InferOutput<typeof termsSchema> & { name: ChatCommandName };

const settingsSchema = v.object({
  /** Twitch's own chat. */
  isOn: v.boolean(),
  channel: v.string(),
  hasStreamerBot: v.boolean(),
  allowsPartners: v.boolean(),
  /** Between two rolls, whoever asks. */
  cooldownSeconds: countSchema,
  viewerCooldownSeconds: countSchema,
  voteSeconds: v.pipe(countSchema, v.minValue(1)),
});
export type ChatSettings = v.InferOutput<typeof settingsSchema>;

const FIRST = {
  isOn: false,
  channel: '',
  hasStreamerBot: false,
  allowsPartners: false,
  cooldownSeconds: 30,
  viewerCooldownSeconds: 0,
  voteSeconds: 30,
  commands: {},
  lastRollAt: null,
};

/** Whoever let no moderator roll does not want them to undo either. */
function commandsFor(rank: ChatRank): Record<string, { rank: ChatRank }> {
  const names = rank === 'broadcaster' ? NAMES.filter((name) => !isInGroup('queue', name)) : ['roll', 'roll2'];
  return rank === 'moderator' ? {} : Object.fromEntries(names.map((name) => [name, { rank }]));
}

export const chatSlice = defineSlice({
  name: 'chat',
  schema: v.object({
    ...settingsSchema.entries,
    /** What has been changed about each command, by its name. */
    commands: v.record(v.string(), v.partial(termsSchema)),
    lastRollAt: v.nullable(timeSchema),
  }),
  initial: FIRST,
  migrations: [
    migration(
      'give each command a role of its own',
      v.looseObject({ allowed: termsSchema.entries.rank }),
      ({ allowed, ...settings }) => ({ ...FIRST, ...settings, commands: commandsFor(allowed) }),
    ),
  ],
});

export const chatCommandsAtom = atom((get) =>
  NAMES.map((name): ChatCommand => {
    const usualRank = isInGroup('queue', name) ? 'everyone' : 'moderator';
    const { word = `!${name}`, isOn = true, rank = usualRank } = get(chatSlice.atom).commands[name] ?? {};
    return { name, word, isOn, rank };
  }),
);

export const sourcesOnAtom = atom((get): Record<ChatSource, boolean> => {
  const { isOn, hasStreamerBot } = get(chatSlice.atom);
  return { twitch: isOn, streamerBot: hasStreamerBot };
});

export const isChatOnAtom = atom((get) => Object.values(get(sourcesOnAtom)).includes(true));

/** Chat clients append invisible characters to a repeated message. */
export const plainText = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim();

/** What stands before the channel in the addresses of its other pages. */
const BEFORE_CHANNEL = ['', 'popout', 'embed', 'moderator', 'u', 'subs'];
/** Twitch's chat lets a reader join any name, so these would pass for channels. */
const NO_CHANNEL = /\bclips\.twitch|\.tv\/(videos|directory|settings|search|team)\b/;

/** Takes a channel as people type or paste it: with # or @, in capitals, or as the address of one of its pages. */
function cleanChannel(typed: string): string {
  const text = plainText(typed).toLowerCase();
  const [, path, query = ''] = /^(?:https?:\/\/)?(?:[\w-]+\.)*twitch\.tv([^?#]*)(.*)/.exec(text) ?? [];
  const inPath = path?.split('/').find((part) => !BEFORE_CHANNEL.includes(part));
  const channel = inPath ?? /[?&]channel=(\w+)/.exec(query)?.[1] ?? text.replace(/^[#@]|\/$/g, '');
  return /^\w{1,25}$/.test(channel) && !NO_CHANNEL.test(text) ? channel : refuse('bad-channel');
}

export const CHAT_SETTING_COMMANDS = [
  defineCommand(
    'set-chat',
    { settings: v.partial(settingsSchema) },
    ({ settings }, { draft }) => {
      const chat = Object.assign(chatSlice.of(draft), settings);
      if (chat.isOn) chat.channel = cleanChannel(chat.channel);
    },
    { replaces: ({ settings }, get) => fieldsOf(get(chatSlice.atom), settings) },
  ),

  defineCommand(
    'set-chat-command',
    { name: v.picklist(NAMES), terms: v.partial(termsSchema) },
    ({ name, terms }, { get, draft }) => {
      const own = Object.assign((chatSlice.of(draft).commands[name] ??= {}), terms);
      if (terms.word === undefined) return;
      // A bare word would answer to ordinary talk.
      const word = (own.word = (plainText(terms.word).toLowerCase() || name).replace(/^(?=[\p{L}\p{N}])/u, '!'));
      if (word.length > LIMITS.chatWordLength || !/^\S{2,}$/.test(word))
        refuse('word-malformed', { most: LIMITS.chatWordLength });
      if (get(chatCommandsAtom).some((other) => other.name !== name && other.word === word))
        refuse('word-taken', { word });
    },
    { replaces: ({ name, terms }, get) => fieldsOf(get(chatSlice.atom).commands[name], terms) },
  ),
] as const;
