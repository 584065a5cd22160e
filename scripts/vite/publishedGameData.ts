import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { GAME_DATA_PATH, GAME_SCHEMA_PATH } from '../gameData/paths.ts';

/** Puts the game data and its schema beside the pages, so that a hosted site is an address that others can follow. */
export const publishedGameData = (): Plugin => ({
  name: 'published-game-data',
  generateBundle() {
    for (const path of [GAME_DATA_PATH, GAME_SCHEMA_PATH])
      this.emitFile({ type: 'asset', fileName: basename(path), source: readFileSync(path) });
  },
});
