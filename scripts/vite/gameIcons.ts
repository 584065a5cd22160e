import type { Plugin } from 'vite';
import { iconPath } from '../art/emblems.ts';

const PREFIX = 'game-icon:';

/** `import path from 'game-icon:pin'` gives one icon's path data, without the other four thousand. */
export const gameIcons = (): Plugin => ({
  name: 'game-icons',
  resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
  load: (id) =>
    id.startsWith(`\0${PREFIX}`) ? `export default ${JSON.stringify(iconPath(id.slice(PREFIX.length + 1)))}` : null,
});
