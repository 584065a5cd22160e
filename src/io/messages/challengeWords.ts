import { endingOf, type Progress } from '../../core/formats/challenge/progress.ts';
import type { Recap } from '../../core/play/recap.ts';
import { recapWords, type RecapWords } from './recapWords.ts';
import type { Translate } from './t.ts';

export const challengeName = ({ name, goal }: Pick<Progress, 'name' | 'goal'>, t: Translate): string =>
  name ?? t(`goal.${goal.type}`, { wins: goal.wins ?? 0 });

/** How far it has come. One that is played for a record has no total to speak of. */
export const scoreText = ({ won, total, record }: Progress, t: Translate): string =>
  record ? t('celebration.streak', { won }) : t('celebration.score', { won, total });

/** A run that has set a record is not mourned, although it has ended with a loss. */
export const moodOf = (progress: Progress): ReturnType<typeof endingOf> | 'record' =>
  progress.record?.isNew && endingOf(progress) !== 'complete' ? 'record' : endingOf(progress);

export function endingText(progress: Progress, t: Translate): { heading: string; score: string } {
  const [{ attempt }, score] = [progress, scoreText(progress, t)];
  return {
    heading: t(`celebration.${moodOf(progress)}`),
    score: attempt > 1 ? t('celebration.onAttempt', { score, attempt }) : score,
  };
}

/** A finished run, for the picture that a recap has too. */
export function summaryWords(summary: Recap, progress: Progress, t: Translate): RecapWords {
  const [{ heading, score }, { won, lost, bestStreak }] = [endingText(progress, t), summary];
  const figures = Object.entries({ won, lost, bestStreak, ...(progress.record && { record: progress.record.streak }) });
  return {
    ...recapWords(summary, t),
    title: challengeName(progress, t),
    figures: figures.map(([name, value]) => ({ label: t(`recap.figure.${name as 'won' | 'record'}`), value })),
    players: `${heading}   ·   ${score}`,
  };
}
