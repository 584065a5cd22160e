import { createHash } from 'node:crypto';
import { WRONG_KEY } from '../core/record/protocol.ts';
import { openArtFiles, type ArtFiles } from './artFiles.ts';
import { Refusal, type RelayLimits } from './limits.ts';
import { createSaveQueue } from './saveQueue.ts';
import { openSessionFiles, type Session } from './sessionFiles.ts';

export type Content = NonNullable<Session['content']>;

const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

export interface Sessions {
  art: ArtFiles;
  contentOf(id: string): Content | null;
  /** The first key to arrive owns the id for good. */
  claim(id: string, key: string): Content;
  /** Notes that the session is in use and that its content may have changed. */
  touch(id: string): void;
  setRemoteSecret(id: string, secret: string): void;
  findByRemoteSecret(secret: string): string | undefined;
  expireIdle(): void;
  close(): Promise<void>;
}

export function openSessions(dataDir: string, limits: RelayLimits, isConnected: (id: string) => boolean): Sessions {
  const files = openSessionFiles(dataDir);
  const art = openArtFiles(dataDir, limits.artBytes);
  const sessions = files.readAll();
  const saves = createSaveQueue(async (id) => {
    const session = sessions.get(id);
    if (session) await files.write(id, session);
  });

  function change(id: string, facts: Partial<Session>): void {
    Object.assign(sessions.get(id) ?? {}, facts);
    saves.soon(id);
  }

  const live = (): [string, Session][] =>
    [...sessions].filter((entry): entry is [string, Session] => Boolean(entry[1]?.content));
  const idle = (): [string, Session][] => live().filter(([id]) => !isConnected(id));

  function expire(id: string): void {
    art.dropSession(id);
    change(id, { content: null });
  }

  function makeRoom(): void {
    if (sessions.size < limits.sessions || live().length < limits.sessions) return;
    const [longestIdle] = idle().sort(([, a], [, b]) => a.usedAt - b.usedAt);
    if (!longestIdle) throw new Refusal(`The relay is full: it holds ${limits.sessions} sessions.`);
    expire(longestIdle[0]);
  }

  const findByRemoteSecret = (secret: string): string | undefined => {
    const hash = hashOf(secret);
    return [...sessions].find(([, session]) => session?.remoteHash === hash)?.[0];
  };

  return {
    art,
    contentOf: (id) => sessions.get(id)?.content ?? null,
    claim(id, key) {
      const known = sessions.get(id);
      if (known !== undefined && known?.keyHash !== hashOf(key)) throw new Refusal(WRONG_KEY);
      if (known?.content) return known.content;
      makeRoom();
      const content = { parts: {}, desk: {} };
      sessions.set(id, { remoteHash: null, ...known, keyHash: hashOf(key), usedAt: Date.now(), content });
      void saves.now(id);
      return content;
    },
    touch: (id) => change(id, { usedAt: Date.now() }),
    setRemoteSecret(id, secret) {
      // The secret outlives a reset of the overlay link, and moves to the new session.
      const holder = findByRemoteSecret(secret);
      if (holder === id) return;
      if (holder) change(holder, { remoteHash: null });
      change(id, { remoteHash: hashOf(secret) });
    },
    findByRemoteSecret,
    expireIdle() {
      for (const [id, { usedAt }] of idle()) if (Date.now() - usedAt > limits.idleSessionMs) expire(id);
    },
    close: saves.close,
  };
}
