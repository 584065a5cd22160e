import * as v from 'valibot';
import type { Chip } from '../../../core/draw/filters.ts';
import { cardSchema, rarityLabel } from '../../../core/roster/character.ts';
import type { TagInfo } from '../../../core/roster/game/gameData.ts';
import { spokenLanguage, t } from '../../../io/messages/t.ts';

const { color, class: role, rarity } = cardSchema.entries;

/** A tag's names are in the game data, which need not have every language. */
export function chipName(chip: Chip, tags: readonly TagInfo[]): string {
  if (v.is(color, chip)) return t(`color.${chip}`);
  if (v.is(role, chip)) return t(`class.${chip}`);
  if (v.is(rarity, chip)) return rarityLabel(chip);
  const names = tags.find(({ id }) => id === chip)?.names;
  return names?.[spokenLanguage()] ?? names?.en ?? chip;
}
