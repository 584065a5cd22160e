import type { Team } from '../../core/draw/seats.ts';
import type { Score } from '../../core/formats/lobby/score.ts';
import type { Verdict } from '../../core/play/verdict.ts';
import { sideName } from './sideName.ts';
import type { Translate } from './t.ts';

/** What stands between the teams' wins. */
export function seriesText({ champion, bestOf, isRound }: Score, t: Translate): string {
  if (champion !== null && !isRound) return t('score.final');
  return bestOf === null ? t('score.label') : t('score.bestOf', { count: bestOf });
}

export const teamText = ({ names, champion }: Score, team: Team, t: Translate): string =>
  t(champion === team ? 'score.champion' : 'score.team', { team: sideName(names[team], team, t) });

/** What stands under a stamp: the streak, or the lives that are left. It may be empty. */
export function verdictNote({ outcome, streak, lives }: Verdict, t: Translate): string {
  if (outcome === 'won') return streak < 2 ? '' : t('stamp.streak', { streak });
  return lives ? t('stamp.lives', { left: lives.left }) : '';
}
