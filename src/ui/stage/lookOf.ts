import { CLASSES, COLORS } from '../../core/roster/character.ts';
import type { Style } from '../../core/session/style.ts';
import type { Translator } from '../../io/messages/t.ts';
import type { Look } from '../../scene/look.ts';

/** Only what a card is painted by, so that no other setting has it painted again. */
export const lookOf = (
  { theme, names, accent, ground, backImage, backFit, dimming }: Style,
  { t }: Translator,
): Look => ({
  theme,
  names,
  accent,
  ground,
  backImage,
  backFit,
  dimming,
  traitWords: Object.fromEntries([
    ...COLORS.map((color) => [color, t(`color.${color}`)]),
    ...CLASSES.map((role) => [role, t(`class.${role}`)]),
    ['anyColor', t('kind.anyColor')],
    ['anyClass', t('kind.anyClass')],
  ]) as Look['traitWords'],
});
