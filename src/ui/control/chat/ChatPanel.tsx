import { useState, type ReactElement } from 'react';
import { t } from '../../../io/messages/t.ts';
import { Panel } from '../kit/Dialog.tsx';
import { sendWithin } from '../kit/sendWithin.ts';
import { SubTabs } from '../kit/SubTabs.tsx';
import { useAttempt } from '../kit/useAttempt.ts';
import { usePage } from '../page.ts';
import { ChatLog } from './ChatLog.tsx';
import { Commands } from './Commands.tsx';
import { Rewards } from './Rewards.tsx';
import { Sources } from './Sources.tsx';

const PARTS = { sources: Sources, commands: Commands, rewards: Rewards, log: ChatLog };
type Part = keyof typeof PARTS;

export function ChatPanel(): ReactElement {
  const { client } = usePage();
  const [part, setPart] = useState<Part>('sources');
  const [error, attempt] = useAttempt();
  const send = sendWithin(attempt, client);
  const Content = PARTS[part];
  return (
    <Panel error={error}>
      <SubTabs
        label={t('streamSetup.chat')}
        tabs={(Object.keys(PARTS) as Part[]).map((name) => [name, t(`chat.tab.${name}`)])}
        chosen={part}
        onChoose={(next) => attempt(() => setPart(next))}
      />
      <Content showSources={() => setPart('sources')} send={send} />
    </Panel>
  );
}
