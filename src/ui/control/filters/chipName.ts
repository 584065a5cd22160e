import { namedChip, type Chip } from '../../../core/draw/filters.ts';
import type { TagInfo } from '../../../core/roster/game/gameData.ts';
import { chipText } from '../../../io/messages/chipText.ts';
import { spokenLanguage, t } from '../../../io/messages/t.ts';

export const chipName = (chip: Chip, tags: readonly TagInfo[]): string =>
  chipText(namedChip(chip, tags), { t, language: spokenLanguage() });
