import { useState } from 'react';
import { InputError } from '../../../core/limits.ts';

/** The text for a failure: its own if it was written for the user. Any other is logged. */
export function messageOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  console.error(error);
  return `That did not work, and nothing was changed. (${error instanceof Error ? error.message : 'Unknown cause'})`;
}

/** Runs work that may be refused, and holds the reason until the next attempt. */
export function useAttempt(): [error: string | null, attempt: (work: () => unknown) => void] {
  const [error, setError] = useState<string | null>(null);
  async function run(work: () => unknown): Promise<void> {
    setError(null);
    try {
      await work();
    } catch (failure) {
      setError(messageOf(failure));
    }
  }
  return [error, (work) => void run(work)];
}
