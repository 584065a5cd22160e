import { useAtomValue } from 'jotai';
import { useState, type ReactElement } from 'react';
import { styleSlice } from '../../../core/session/styleSlice.ts';
import { t } from '../../../io/messages/t.ts';
import { Panel } from '../kit/Dialog.tsx';
import { SubTabs } from '../kit/SubTabs.tsx';
import { useAttempt } from '../kit/useAttempt.ts';
import { usePage } from '../page.ts';
import { Looks } from './Looks.tsx';
import { OwnLook } from './OwnLook.tsx';
import { Placing } from './Placing.tsx';
import { Sounds } from './Sounds.tsx';
import { StylePreview } from './StylePreview.tsx';
import styles from './Style.module.css';

const PANELS = { placing: Placing, own: OwnLook, sounds: Sounds, looks: Looks };
type Tab = keyof typeof PANELS;

export function StylePanel(): ReactElement {
  const { send } = usePage();
  const style = useAtomValue(styleSlice.atom);
  const [tab, setTab] = useState<Tab>('placing');
  const [error, attempt] = useAttempt();
  const Content = PANELS[tab];
  const tabs = (Object.keys(PANELS) as Tab[]).map((name) => [name, t(`style.tab.${name}`)] as const);
  return (
    <Panel error={error}>
      <SubTabs label={t('streamSetup.style')} tabs={tabs} chosen={tab} onChoose={setTab} />
      <div className={styles.columns}>
        <StylePreview style={style} />
        <Content style={style} change={(settings) => send({ type: 'set-style', style: settings })} attempt={attempt} />
      </div>
    </Panel>
  );
}
