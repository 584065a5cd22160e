import { spawnSync } from 'node:child_process';

/** The pages leave Japanese and emoji to the system's fonts. Windows and macOS always have them. */
const hasFont = (pattern) => process.platform !== 'linux' || spawnSync('fc-list', [pattern]).stdout?.length > 0;

export const hasJapaneseFont = () => hasFont(':lang=ja');
export const hasEmojiFont = () => hasFont(':charset=1f468');
