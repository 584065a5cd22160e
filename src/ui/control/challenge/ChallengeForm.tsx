import { atom, useAtomValue } from 'jotai';
import { useState, type FormEvent, type ReactElement } from 'react';
import { filtersSlice, matchesIn } from '../../../core/draw/filters.ts';
import { presetsSlice } from '../../../core/draw/presets.ts';
import { LOSS_RULES, type LossRule } from '../../../core/formats/challenge/challenge.ts';
import { insist } from '../../../core/refusal.ts';
import { currentRosterAtom, rosterAtom } from '../../../core/roster/library.ts';
import { t } from '../../../io/messages/t.ts';
import { Input, Select } from '../kit/fields.tsx';
import { useAttempt } from '../kit/useAttempt.ts';
import { translatorAtom } from '../language/pageLanguage.ts';
import { usePage } from '../page.ts';
import { rosterName } from '../rosterName.ts';
import styles from './Challenge.module.css';

interface Scope {
  key: string;
  label: string;
  /** Left out for the whole roster. */
  members?: string[];
  preset?: string;
}

/** What a challenge can be over: the roster, or the part of it that the filters or a preset let through. */
const scopesAtom = atom((get): [Scope, ...Scope[]] => {
  const { t } = get(translatorAtom);
  const roster = get(rosterAtom);
  const filtered = [{ name: undefined, filters: get(filtersSlice.atom) }, ...get(presetsSlice.atom).saved];
  return [
    {
      key: 'all',
      label: t('challenge.overRoster', { name: rosterName(get(currentRosterAtom)), count: roster.length }),
    },
    ...filtered.map(({ name, filters }) => {
      const members = matchesIn(get, roster, filters).map(({ id }) => id);
      const label = t(name ? 'challenge.overPreset' : 'challenge.overFilters', {
        name: name ?? '',
        count: members.length,
      });
      return { key: `filters ${name ?? ''}`, label, members, ...(name && { preset: name }) };
    }),
  ];
});

export function ChallengeForm(): ReactElement {
  const { client } = usePage();
  const rosterId = useAtomValue(currentRosterAtom).id;
  const scopes = useAtomValue(scopesAtom);
  const [scopeKey, setScopeKey] = useState('all');
  const [rule, setRule] = useState<LossRule>('return');
  const [lives, setLives] = useState<number | null>(null);
  const [seed, setSeed] = useState('');
  const [error, attempt] = useAttempt();
  const { key, members, preset } = scopes.find((scope) => scope.key === scopeKey) ?? scopes[0];

  function start(event: FormEvent): void {
    event.preventDefault();
    attempt(() => {
      const terms = { rosterId, rule, seed, ...(members && { members }), ...(lives && { lives }) };
      insist(client.send({ type: 'start-challenge', ...terms }));
      // Other filters could leave none of its characters in the pool.
      if (preset) insist(client.send({ type: 'apply-preset', name: preset }));
    });
  }

  return (
    <form className={styles.form} onSubmit={start}>
      <p>{t('challenge.intro')}</p>
      <div className="row">
        <Select
          label={t('challenge.over')}
          value={key}
          options={scopes.map((scope) => [scope.key, scope.label])}
          onChange={setScopeKey}
        />
        <Select
          label={t('challenge.loss')}
          value={rule}
          options={LOSS_RULES.map((value) => [value, t(`challenge.ruleOption.${value}`)])}
          onChange={setRule}
        />
        <Select
          label={t('challenge.lives')}
          value={lives}
          options={[null, 1, 2, 3, 5, 10].map((count) => [count, count ? String(count) : t('challenge.noLives')])}
          onChange={setLives}
        />
        <Input label={t('challenge.seed')} value={seed} onChange={setSeed} />
      </div>
      <div className="row">
        <p className={`grow ${error ? 'error' : 'hint'}`} role={error ? 'alert' : undefined}>
          {error ?? t('challenge.seedHint')}
        </p>
        <button type="submit" className="button gold">
          {t('challenge.start')}
        </button>
      </div>
    </form>
  );
}
