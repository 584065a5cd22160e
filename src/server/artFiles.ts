import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from './limits.ts';

export interface ArtFiles {
  read(session: string, artId: string): Promise<string | null>;
  write(session: string, artId: string, dataUrl: string | null): void;
  dropSession(session: string): void;
}

/** Each image is a file holding its data URL. Both parts of its name have been checked against their patterns. */
export function openArtFiles(dataDir: string, maxBytes: number): ArtFiles {
  const folder = join(dataDir, 'art');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const sizes = new Map(readdirSync(folder).map((name) => [name, statSync(join(folder, name)).size]));

  function remove(name: string): void {
    rmSync(join(folder, name), { force: true });
    sizes.delete(name);
  }

  return {
    read: async (session, artId) =>
      sizes.has(`${session}.${artId}`) ? readFile(join(folder, `${session}.${artId}`), 'utf8') : null,
    write(session, artId, dataUrl) {
      const name = `${session}.${artId}`;
      if (dataUrl === null) return remove(name);
      const usedBytes = [...sizes.values()].reduce((sum, size) => sum + size, 0);
      if (usedBytes + dataUrl.length > maxBytes) throw new Refusal('The relay has no room for more art.');
      writeFileSync(join(folder, name), dataUrl);
      sizes.set(name, dataUrl.length);
    },
    dropSession(session) {
      for (const name of sizes.keys()) if (name.startsWith(`${session}.`)) remove(name);
    },
  };
}
