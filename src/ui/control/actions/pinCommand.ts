import type { Command } from '../../../core/session/commands.ts';

/** What a press on a pin means, given how it looked when it was pressed. */
export const pinCommand = (id: string, isPinned: boolean): Command =>
  isPinned ? { type: 'unpin', ids: [id] } : { type: 'pin', characterId: id };
