import { createContext, use } from 'react';
import type { Clock } from '../../core/ports.ts';
import type { Randomizer } from '../../core/randomizer.ts';

interface Page {
  randomizer: Randomizer;
  clock: Clock;
  /** Whether this page was opened by a dock link. */
  isDock: boolean;
}

export const PageContext = createContext<Page | null>(null);

export function usePage(): Page {
  const page = use(PageContext);
  if (!page) throw new Error('There is no PageContext above this component.');
  return page;
}

export const useSend = (): Randomizer['send'] => usePage().randomizer.send;
