export const GAME_DATA_PATH = 'src/core/roster/game/game-data.json';
export const GAME_SCHEMA_PATH = 'src/core/roster/game/game-data.schema.json';
