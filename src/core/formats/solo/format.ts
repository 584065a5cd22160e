import { atom } from 'jotai/vanilla';
import { endSpentBans, spendMatchBans } from '../../play/bans.ts';
import type { Terms } from '../../play/match.ts';
import { createPool } from '../../play/pool.ts';
import { hasOpenMatch } from '../../play/result.ts';
import type { Format } from '../format.ts';
import { withHand } from './hand.ts';

const TERMS: Terms = { format: 'solo' };

/** The specification's page. A draw may be given an outcome, and nothing waits for one. */
export const SOLO = {
  ...withHand({
    name: 'solo',
    terms: atom(TERMS),
    pool: createPool(),
    outcomeGuard: atom((get) => (hasOpenMatch(get, 'solo', TERMS) ? null : { code: 'no-open-match' })),
    deselects: true,
  }),
  // It has the stage whenever no other format does.
  isOpen: atom(true),
  needsOutcomes: false,
  drawn({ draft }, { redraws }) {
    if (!redraws) spendMatchBans(draft);
  },
  judged: ({ draft }) => endSpentBans(draft),
} satisfies Format;
