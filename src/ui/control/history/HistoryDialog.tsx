import { useAtom } from 'jotai';
import type { ReactElement } from 'react';
import { t } from '../../../io/messages/t.ts';
import { DialogFrame } from '../kit/Dialog.tsx';
import { Tabs } from '../kit/Tabs.tsx';
import { dialogAtom } from '../openDialog.ts';
import { DrawsPanel } from './DrawsPanel.tsx';
import { RecapPanel } from './RecapPanel.tsx';
import { StatsPanel } from './StatsPanel.tsx';

const PANELS = { history: DrawsPanel, stats: StatsPanel, recap: RecapPanel };

/** The match log, as a list or added up. */
export function HistoryDialog(): ReactElement {
  const [dialog, setDialog] = useAtom(dialogAtom);
  const tab = dialog?.name === 'stats' || dialog?.name === 'recap' ? dialog.name : 'history';
  const Content = PANELS[tab];
  const tabs = [
    ['history', t('history.list')],
    ['stats', t('stats.title')],
    ['recap', t('recap.title')],
  ] as const;
  return (
    <DialogFrame
      title={t('menu.history')}
      size="tall"
      bar={<Tabs label={t('menu.history')} tabs={tabs} chosen={tab} onChoose={(name) => setDialog({ name })} />}
    >
      <Content />
    </DialogFrame>
  );
}
