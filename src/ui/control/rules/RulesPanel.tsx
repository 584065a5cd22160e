import { dequal } from 'dequal/lite';
import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { optionsSlice } from '../../../core/draw/options.ts';
import { rulePresetsSlice } from '../../../core/draw/presets.ts';
import { rulesAtom, SIDES, wholeRules, type Rules } from '../../../core/draw/rules.ts';
import { SHIPPED_RULE_NAMES, SHIPPED_RULES } from '../../../core/draw/shippedRules.ts';
import { t } from '../../../io/messages/t.ts';
import { Checkbox } from '../kit/Checkbox.tsx';
import { Section } from '../kit/Dialog.tsx';
import { Select } from '../kit/fields.tsx';
import { Presets } from '../kit/Presets.tsx';
import { usePage } from '../page.ts';
import { CardRule } from './CardRule.tsx';
import { DealSelect } from './DealSelect.tsx';
import styles from './Rules.module.css';

type Switch = { [Name in keyof Rules]: Rules[Name] extends boolean ? Name : never }[keyof Rules];

export function RulesPanel(): ReactElement {
  const { client, send } = usePage();
  const rules = useAtomValue(rulesAtom);
  const { suspense } = useAtomValue(optionsSlice.atom);
  const change = (changed: Partial<Rules>): boolean => send({ type: 'set-rules', rules: changed });
  const choiceOf = (own: Rules): { isOn: boolean; onChoose(): void } => ({
    isOn: dequal(own, rules),
    onChoose: () => change(own),
  });
  const presets = [
    ...SHIPPED_RULE_NAMES.map((key) => ({ name: t(`shippedRules.${key}`), ...choiceOf(SHIPPED_RULES[key]) })),
    ...useAtomValue(rulePresetsSlice.atom).saved.map(({ name, rules: own }) => ({
      name,
      ...choiceOf(wholeRules(own)),
      onDelete: () => send({ type: 'delete-rules', name }),
    })),
  ];
  const checkboxOf = (name: Switch): ReactElement => (
    <Checkbox key={name} checked={rules[name]} onChange={(isOn) => change({ [name]: isOn })}>
      {t(`rules.${name}`)} {name === 'differentPeople' && <small className="hint">{t('rules.onePerPerson')}</small>}
    </Checkbox>
  );

  return (
    <>
      <Section title={t('presets.label')}>
        <Presets
          presets={presets}
          nameLabel={t('rules.presetName')}
          onSave={(name) => client.send({ type: 'save-rules', name, rules })}
        />
      </Section>
      <Section title={t('rules.eachCard')}>
        <div className={styles.columns}>
          {(['firstCard', 'secondCard'] as const).map((card) => (
            <CardRule
              key={card}
              label={t(`rules.${card}`)}
              chips={rules[card]}
              onChange={(chips) => change({ [card]: chips })}
            />
          ))}
          <CardRule label={t('rules.banned')} chips={rules.banned} isAny onChange={(banned) => change({ banned })} />
        </div>
      </Section>
      <div className={styles.columns}>
        <Section title={t('rules.acrossCards')}>
          <div>{(['differentColors', 'differentPeople', 'sharedTag'] as const).map(checkboxOf)}</div>
        </Section>
        <Section title={t('rules.inLobby')}>
          <div>{(['allDifferent', 'everyClass', 'isOneOnOne'] as const).map(checkboxOf)}</div>
          <div className="row">
            <Select
              label={t('rules.mostEx')}
              value={rules.mostEx}
              options={[null, 0, 1, 2, 3, 4, 5, 6].map((count) => [
                count,
                count === null ? t('common.noLimit') : String(count),
              ])}
              onChange={(mostEx) => change({ mostEx })}
            />
            <Select
              label={t('rules.sides')}
              value={rules.sides}
              options={SIDES.map((sides) => [sides, t(`rules.side.${sides}`)])}
              onChange={(sides) => change({ sides })}
            />
          </div>
        </Section>
      </div>
      <Section title={t('rules.dealAndReveal')}>
        <DealSelect />
        <Checkbox checked={suspense} onChange={(isOn) => send({ type: 'set-options', options: { suspense: isOn } })}>
          {t('rules.suspense')}
        </Checkbox>
      </Section>
    </>
  );
}
