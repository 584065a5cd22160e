/** Changes wait this long, and are then saved one at a time, so that the disk never holds up a draw. */
const SAVE_GAP_MS = 50;

export interface SaveQueue {
  soon(id: string): void;
  /** For what must not be lost in a crash, such as a claim. */
  now(id: string): Promise<void>;
  /** Saves all that waits, and takes no more. */
  close(): Promise<void>;
}

/** Runs `write` for one id at a time, so an older state can never land on top of a newer one. */
export function createSaveQueue(write: (id: string) => Promise<void>): SaveQueue {
  const waiting = new Set<string>();
  let lastWrite = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;

  function now(id: string): Promise<void> {
    waiting.delete(id);
    lastWrite = lastWrite
      .then(() => write(id))
      .catch((error: unknown) => console.error(`A session could not be saved: ${String(error)}`));
    return lastWrite;
  }

  async function saveNext(): Promise<void> {
    const [id] = waiting;
    if (id) await now(id);
    timer = undefined;
    if (waiting.size > 0) schedule();
  }

  function schedule(): void {
    timer ??= setTimeout(() => void saveNext(), SAVE_GAP_MS);
  }

  return {
    soon(id) {
      if (isClosed) return;
      waiting.add(id);
      schedule();
    },
    now,
    close() {
      isClosed = true;
      clearTimeout(timer);
      for (const id of waiting) void now(id);
      return lastWrite;
    },
  };
}
