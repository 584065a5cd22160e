import { dequal } from 'dequal/lite';
import { atom, useAtomValue, useSetAtom } from 'jotai';
import type { ReactElement } from 'react';
import { optionsSlice } from '../../../core/draw/options.ts';
import { PLAIN_RULES, type Rules } from '../../../core/draw/rules.ts';
import { formatAtom } from '../../../core/formats/open.ts';
import { bansAtom } from '../../../core/play/bans.ts';
import { busyGuard } from '../../../core/play/guards.ts';
import { handicapsSlice } from '../../../core/play/handicaps.ts';
import { modeAtom, FORMAT_NAMES } from '../../../core/play/mode.ts';
import { explain, t } from '../../../io/messages/t.ts';
import { Icon } from '../../common/Icon.tsx';
import { Tabs } from '../kit/Tabs.tsx';
import { dialogAtom } from '../openDialog.ts';
import { usePage } from '../page.ts';
import styles from './DrawPanel.module.css';

/** How many rules and bans the open tab draws under, so that none acts unseen. */
const ruleCountAtom = atom((get) => {
  const rules = get(get(formatAtom).rules);
  const set = (Object.keys(PLAIN_RULES) as (keyof Rules)[]).filter((name) => !dequal(rules[name], PLAIN_RULES[name]));
  return (
    set.length +
    Number(get(get(formatAtom).terms).deal !== undefined) +
    get(bansAtom).length +
    Number(get(handicapsSlice.atom).percent > 0) +
    Number(get(optionsSlice.atom).suspense)
  );
});

export function ModeTabs(): ReactElement {
  const { send } = usePage();
  const setDialog = useSetAtom(dialogAtom);
  const refusal = useAtomValue(busyGuard);
  const count = useAtomValue(ruleCountAtom);
  return (
    <div className={styles.modes}>
      <Tabs
        label={t('mode.label')}
        tabs={FORMAT_NAMES.map((mode) => [mode, t(`mode.${mode}`)])}
        chosen={useAtomValue(modeAtom)}
        disabledBecause={refusal && explain(refusal)}
        onChoose={(mode) => send({ type: 'set-mode', mode })}
      />
      <button type="button" className="chip" aria-haspopup="dialog" onClick={() => setDialog({ name: 'rules' })}>
        {t('mode.rules')} {count > 0 && <b>{count}</b>}
      </button>
      <button
        type="button"
        className={`button icon ${styles.hotkeys}`}
        aria-haspopup="dialog"
        aria-label={t('hotkeys.title')}
        title={t('hotkeys.title')}
        onClick={() => setDialog({ name: 'hotkeys' })}
      >
        <Icon name="keys" />
      </button>
    </div>
  );
}
