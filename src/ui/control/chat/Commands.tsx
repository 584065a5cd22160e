import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { chatSlice } from '../../../core/play/chat/settings.ts';
import { CHAT_RANKS } from '../../../core/play/chat/source.ts';
import { ACTIONS } from '../../../core/session/actions.ts';
import { chatCommandsAtom, type ChatCommand } from '../../../core/session/chat/words.ts';
import { t } from '../../../io/messages/t.ts';
import { Checkbox } from '../kit/Checkbox.tsx';
import { Section } from '../kit/Dialog.tsx';
import { Select } from '../kit/fields.tsx';
import { useTyped } from '../kit/useTyped.ts';
import type { PartProps } from './partProps.ts';
import styles from './Chat.module.css';

const GROUPS = ['draw', 'queue', 'lobby'] as const;

function groupOf({ action }: ChatCommand): (typeof GROUPS)[number] {
  const { topic, chat } = ACTIONS[action];
  if (chat?.isForEveryone) return 'queue';
  return topic === 'lobby' || topic === 'player' || topic === 'bracket' ? 'lobby' : 'draw';
}

const WAITS = [0, 10, 30, 60, 120, 300, 600];
const TIMES = { cooldownSeconds: WAITS, viewerCooldownSeconds: [...WAITS, 1800], voteSeconds: [10, 15, 30, 60, 120] };

const durationOf = (seconds: number): string =>
  seconds < 120 ? t('chat.seconds', { seconds }) : t('chat.minutes', { minutes: seconds / 60 });

function Row({
  command: { name, word, isOn, rank },
  send,
}: Pick<PartProps, 'send'> & { command: ChatCommand }): ReactElement {
  const change = (terms: Partial<ChatCommand>): boolean => send({ type: 'set-chat-command', name, terms });
  const typing = useTyped(word, (typed) => void change({ word: typed }));
  return (
    <li className={styles.command} data-on={isOn}>
      <Checkbox checked={isOn} onChange={(checked) => change({ isOn: checked })}>
        {t(`chatCommand.${name}`)}
      </Checkbox>
      <input
        className="field"
        aria-label={t('chat.wordFor', { name })}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        {...typing}
        onChange={({ target }) => typing.onChange(target.value)}
      />
      <select
        className="field"
        aria-label={t('chat.rankFor', { name })}
        value={rank}
        onChange={({ target }) => change({ rank: CHAT_RANKS[target.selectedIndex] ?? rank })}
      >
        {CHAT_RANKS.map((value) => (
          <option key={value} value={value}>
            {t(`chat.rank.${value}`)}
          </option>
        ))}
      </select>
    </li>
  );
}

export function Commands({ send }: PartProps): ReactElement {
  const chat = useAtomValue(chatSlice.atom);
  const commands = useAtomValue(chatCommandsAtom);
  return (
    <>
      <div className="row ends">
        {(Object.keys(TIMES) as (keyof typeof TIMES)[]).map((setting) => (
          <Select
            key={setting}
            label={t(`chat.time.${setting}`)}
            value={chat[setting]}
            options={TIMES[setting].map((seconds) => [seconds, durationOf(seconds)])}
            onChange={(seconds) => send({ type: 'set-chat', settings: { [setting]: seconds } })}
          />
        ))}
      </div>
      {GROUPS.map((group) => (
        <Section key={group} title={t(`chat.group.${group}`)}>
          <p className="hint">{t(`chat.about.${group}`)}</p>
          <ul className={styles.list}>
            {commands.map(
              (command) => groupOf(command) === group && <Row key={command.name} command={command} send={send} />,
            )}
          </ul>
        </Section>
      ))}
    </>
  );
}
