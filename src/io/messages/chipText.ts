import * as v from 'valibot';
import type { NamedChip } from '../../core/draw/filters.ts';
import { cardSchema, rarityLabel } from '../../core/roster/character.ts';
import type { Translator } from './t.ts';

const { color, class: role, rarity } = cardSchema.entries;

/** A tag's names are in the game data, which need not have every language. */
export function chipText({ chip, names }: NamedChip, { t, language }: Translator): string {
  if (v.is(color, chip)) return t(`color.${chip}`);
  if (v.is(role, chip)) return t(`class.${chip}`);
  if (v.is(rarity, chip)) return rarityLabel(chip);
  return names?.[language] ?? names?.en ?? chip;
}
