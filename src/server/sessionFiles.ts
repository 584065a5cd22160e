import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { deskSchema, partsSchema } from '../core/record/parts.ts';
import { openVersioned, sealVersioned } from '../core/storage/format.ts';

const sessionSchema = v.object({
  /** Only hashes of the secrets are kept. */
  keyHash: v.string(),
  remoteHash: v.nullable(v.string()),
  usedAt: v.number(),
  /** Null once the session has expired. Its claim stays, so that a leaked link can never take it over. */
  content: v.nullable(v.object({ parts: partsSchema, desk: deskSchema })),
});
export type Session = v.InferOutput<typeof sessionSchema>;

export interface SessionFiles {
  /** A file that cannot be read, such as a newer version's, gives null and is never written. */
  readAll(): Map<string, Session | null>;
  write(id: string, session: Session): Promise<void>;
}

/** One JSON file for each session, replaced in one step. */
export function openSessionFiles(dataDir: string): SessionFiles {
  const folder = join(dataDir, 'sessions');
  mkdirSync(folder, { recursive: true, mode: 0o700 });

  function read(name: string): Session | null {
    try {
      return openVersioned(sessionSchema, readFileSync(join(folder, name), 'utf8'));
    } catch (error) {
      console.error(`Left ${join(folder, name)} untouched, as it cannot be read: ${String(error)}`);
      return null;
    }
  }

  return {
    readAll: () =>
      new Map(
        readdirSync(folder)
          .filter((name) => name.endsWith('.json'))
          .map((name) => [name.slice(0, -'.json'.length), read(name)]),
      ),
    async write(id, session) {
      const path = join(folder, `${id}.json`);
      await writeFile(`${path}.part`, sealVersioned(session));
      await rename(`${path}.part`, path);
    },
  };
}
