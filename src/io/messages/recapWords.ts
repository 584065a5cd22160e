import type { Recap } from '../../core/play/recap.ts';
import { isolated } from './isolated.ts';
import type { Translate } from './t.ts';

export interface RecapWords {
  title: string;
  figures: { label: string; value: number }[];
  records: string[];
  players: string;
}

/** An evening without outcomes has no figures for them. */
export function recapWords(recap: Recap, t: Translate): RecapWords {
  const names = [
    'draws',
    ...(recap.won + recap.lost > 0 ? (['won', 'lost'] as const) : []),
    ...(recap.bestStreak > 0 ? (['bestStreak'] as const) : []),
    'ex',
  ] as const;
  const players = recap.players.map(({ name, wins }) => t('recap.player', { name: isolated(name), wins }));
  return {
    title: t('recap.heading'),
    figures: names.map((name) => ({ label: t(`recap.figure.${name}`), value: recap[name] })),
    records: recap.cards.map(({ wins, losses }) => (wins + losses > 0 ? t('recap.record', { wins, losses }) : '')),
    players: players.join('   ·   '),
  };
}
