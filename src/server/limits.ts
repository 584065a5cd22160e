const MB = 1024 * 1024;

/** What the relay allows. docs/hosting.md states the same figures. */
export const RELAY_LIMITS = {
  /** A whole copy of a session must fit. */
  messageBytes: 64 * MB,
  /** For each connection, and for each session's remote calls. */
  messagesPerSecond: 100,
  messageBurst: 200,
  connections: 2500,
  /** Those that hold something, or have a page connected. */
  sessions: 2000,
  remoteBodyBytes: 1024,
  artBytes: 1024 * MB,
  /** Past this, the snapshots that pages set aside stay in their browsers. */
  keptBytes: 1024 * MB,
  /** A reader with this much still unsent is dropped. */
  backlogBytes: 128 * MB,
  /** Pages ping every 5 s, so a connection this quiet is dead. */
  silenceMs: 20_000,
};
export type RelayLimits = typeof RELAY_LIMITS;

/** A token bucket: the returned function says whether one more message is allowed. */
export function createThrottle({ messagesPerSecond, messageBurst }: RelayLimits): () => boolean {
  let tokens = messageBurst;
  let filledAt = performance.now();
  return () => {
    const now = performance.now();
    tokens = Math.min(messageBurst, tokens + ((now - filledAt) / 1000) * messagesPerSecond);
    filledAt = now;
    if (tokens < 1) return false;
    tokens--;
    return true;
  };
}
