import { useCallback, useState } from 'react';
import { Refused } from '../../../core/refusal.ts';
import { explain, t } from '../../../io/messages/t.ts';

/** The text for a failure: its own if it was written for the user. Any other is logged. */
export function messageOf(error: unknown): string {
  if (error instanceof Refused) return explain(error.refusal);
  console.error(error);
  return error instanceof Error ? t('failure.withCause', { cause: error.message }) : t('failure.withoutCause');
}

/** Runs work that may be refused, and holds the reason until the next attempt. */
export function useAttempt(): [error: string | null, attempt: (work: () => unknown) => void, isBusy: boolean] {
  const [error, setError] = useState<string | null>(null);
  const [runningCount, setRunningCount] = useState(0);
  const attempt = useCallback((work: () => unknown) => {
    async function run(): Promise<void> {
      setError(null);
      setRunningCount((count) => count + 1);
      try {
        await work();
      } catch (failure) {
        setError(messageOf(failure));
      }
      setRunningCount((count) => count - 1);
    }
    void run();
  }, []);
  return [error, attempt, runningCount > 0];
}
