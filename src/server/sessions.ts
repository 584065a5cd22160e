import { createHash } from 'node:crypto';
import { WRONG_KEY } from '../core/record/protocol.ts';
import { openArtFiles, type ArtFiles } from './artFiles.ts';
import { Refusal, type RelayLimits } from './limits.ts';
import { openSessionFiles, type Session } from './sessionFiles.ts';

export type Content = NonNullable<Session['content']>;

/** Changed sessions are written one at a time, this far apart, so that the disk never holds up a draw. */
const WRITE_GAP_MS = 20;
const WRITE_DELAY_MS = 500;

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
  close(): void;
}

export function openSessions(dataDir: string, limits: RelayLimits, isConnected: (id: string) => boolean): Sessions {
  const files = openSessionFiles(dataDir);
  const art = openArtFiles(dataDir, limits.artBytes);
  const sessions = files.readAll();
  const unsaved = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;

  function save(id: string): void {
    const session = sessions.get(id);
    unsaved.delete(id);
    try {
      if (session) files.write(id, session);
    } catch (error) {
      console.error(`A session could not be saved: ${String(error)}`);
    }
  }

  function saveNext(): void {
    const [id] = unsaved;
    if (id) save(id);
    timer = unsaved.size > 0 ? setTimeout(saveNext, WRITE_GAP_MS) : undefined;
  }

  function change(id: string, facts: Partial<Session>): void {
    Object.assign(sessions.get(id) ?? {}, facts);
    if (isClosed) return;
    unsaved.add(id);
    timer ??= setTimeout(saveNext, WRITE_DELAY_MS);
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
      save(id);
      return content;
    },
    touch: (id) => change(id, { usedAt: Date.now() }),
    setRemoteSecret(id, secret) {
      // The secret outlives a reset of the overlay link, and moves to the new session.
      const holder = findByRemoteSecret(secret);
      if (holder === id) return;
      if (holder) change(holder, { remoteHash: null });
      change(id, { remoteHash: hashOf(secret) });
      for (const changed of [holder ?? id, id]) save(changed);
    },
    findByRemoteSecret,
    expireIdle() {
      for (const [id, { usedAt }] of idle()) if (Date.now() - usedAt > limits.idleSessionMs) expire(id);
    },
    close() {
      isClosed = true;
      clearTimeout(timer);
      for (const id of unsaved) save(id);
    },
  };
}
