import * as v from 'valibot';
import { SHIPPED_RULE_NAMES } from '../../core/draw/shippedRules.ts';
import type { Clause } from '../../core/play/clause.ts';
import { fullNameOf } from '../../core/roster/character.ts';
import type { Style } from '../../core/session/style.ts';
import { chipText } from './chipText.ts';
import type { Translator } from './t.ts';

export function clauseText(clause: Clause, translator: Translator, names: Style['names']): string {
  const [{ code, values, chips = [], cards = [], others = 0 }, { t }] = [clause, translator];
  const name = values?.name;
  if (code === 'preset' && v.is(v.picklist(SHIPPED_RULE_NAMES), name)) return t(`shippedRules.${name}`);
  const listed = [...chips.map((chip) => chipText(chip, translator)), ...cards.map((card) => fullNameOf(card, names))];
  const list = listed.join(t('terms.comma')) + (others > 0 ? ` +${others}` : '');
  return t(`terms.${code === 'preset' ? 'ownPreset' : code}`, { ...values, list });
}
