// Commands for `openPage`.
import type { ChatSettings } from '../../src/core/play/chat/settings.ts';
import type { Command } from '../../src/core/session/commands.ts';

/** The roster that a new session has. A page that is given it starts a session of its own. */
export const FEATURED_ROSTER: Command[] = [{ type: 'choose-roster', rosterId: 'featured' }];

/** Every unit, and none leaves the pool when it is drawn. */
export const FULL_GAME: Command[] = [
  { type: 'choose-roster', rosterId: 'full' },
  { type: 'set-options', options: { autoDeselect: false } },
];

/** Twitch's chat is read, and any viewer may roll at any time. */
export const openChat = (settings: Partial<ChatSettings> = {}): Command[] => [
  { type: 'set-chat', settings: { isOn: true, channel: 'streamer', cooldownSeconds: 0, ...settings } },
  { type: 'set-chat-command', name: 'roll', terms: { rank: 'everyone' } },
  { type: 'set-chat-command', name: 'roll2', terms: { rank: 'everyone' } },
];
