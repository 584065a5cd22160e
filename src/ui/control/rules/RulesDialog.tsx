import { atom, useAtomValue } from 'jotai';
import { useState, type ReactElement } from 'react';
import { refusalOfCall } from '../../../core/session/calls.ts';
import { explain, t } from '../../../io/messages/t.ts';
import { DialogFrame, Panel } from '../kit/Dialog.tsx';
import { Tabs } from '../kit/Tabs.tsx';
import { BansPanel } from './BansPanel.tsx';
import { HandicapsPanel } from './HandicapsPanel.tsx';
import { RulesPanel } from './RulesPanel.tsx';

const PANELS = { draw: RulesPanel, bans: BansPanel, handicaps: HandicapsPanel };
type Tab = keyof typeof PANELS;

/** What the rules do to the open tab's draw, so that one that cannot be met is named as it is set. */
const verdictAtom = atom((get) => {
  const refusal = refusalOfCall(get, { action: 'draw-two' });
  const isOfRules =
    refusal?.remedy === 'edit-rules' || refusal?.remedy === 'allow-versions' || refusal?.code === 'rule-unmet';
  return isOfRules ? refusal : null;
});

export function RulesDialog(): ReactElement {
  const [tab, setTab] = useState<Tab>('draw');
  const verdict = useAtomValue(verdictAtom);
  const Content = PANELS[tab];
  const tabs = (Object.keys(PANELS) as Tab[]).map((name) => [name, t(`rules.tab.${name}`)] as const);
  return (
    <DialogFrame
      title={t('mode.rules')}
      size="tall"
      bar={<Tabs label={t('mode.rules')} tabs={tabs} chosen={tab} onChoose={setTab} />}
    >
      <Panel error={verdict && explain(verdict)}>
        <Content />
      </Panel>
    </DialogFrame>
  );
}
