import { useAtomValue, useSetAtom } from 'jotai';
import { useState, type FormEvent, type ReactElement } from 'react';
import { CHAT_RANKS, chatSlice, cleanChannel, type ChatRank, type ChatSettings } from '../../../core/stream/chat.ts';
import { startVoteAtom, voteBlockerAtom } from '../../../core/stream/voteCommands.ts';
import { dialogAtom } from '../dialogs.tsx';
import { Dialog, Section } from '../kit/Dialog.tsx';
import { Input, Select } from '../kit/fields.tsx';
import { useAttempt } from '../kit/useAttempt.ts';
import { useSend } from '../page.ts';
import { CHAT_STATE_TEXTS, chatStateAtom } from './chatState.ts';

const RANK_TEXTS: Record<ChatRank, string> = {
  everyone: 'Everyone',
  subscriber: 'Subscribers, VIPs and mods',
  vip: 'VIPs and mods',
  moderator: 'Mods',
  broadcaster: 'Only you',
};

const durations = (...seconds: number[]): [number, string][] =>
  seconds.map((value) => [value, value === 0 ? 'None' : value < 120 ? `${value} seconds` : `${value / 60} minutes`]);

export default function ChatDialog(): ReactElement {
  const send = useSend();
  const setDialog = useSetAtom(dialogAtom);
  const chat = useAtomValue(chatSlice.atom);
  const state = useAtomValue(chatStateAtom);
  const voteBlocker = useAtomValue(voteBlockerAtom) ?? (chat.isOn ? null : { reason: 'Connect to chat first.' });
  const [channel, setChannel] = useState(chat.channel);
  const [error, attempt] = useAttempt();
  const change = (settings: Partial<ChatSettings>): void => send(chatSlice.atom, { ...chat, ...settings });

  function toggle(event: FormEvent): void {
    event.preventDefault();
    attempt(() => change(chat.isOn ? { isOn: false } : { isOn: true, channel: cleanChannel(channel) }));
  }
  function startVote(): void {
    send(startVoteAtom);
    setDialog(null);
  }

  return (
    <Dialog title="Twitch chat" error={error}>
      <p className="hint">
        No login is needed, as chat is only read. Connect in your browser or in the dock, not in both.
      </p>
      <form className="row" style={{ alignItems: 'end' }} onSubmit={toggle}>
        <Input
          label="Channel"
          placeholder="your_channel"
          data-autofocus
          readOnly={chat.isOn}
          value={channel}
          onChange={setChannel}
        />
        <button type="submit" className={chat.isOn ? 'button' : 'button gold'}>
          {chat.isOn ? 'Disconnect' : 'Connect'}
        </button>
      </form>
      <p role="status" style={{ color: state === 'connected' ? 'var(--good)' : 'var(--muted)' }}>
        {CHAT_STATE_TEXTS[state]}
      </p>
      <Section title="!roll and !roll2">
        <div className="row">
          <Select
            label="Who may roll"
            value={chat.allowed}
            options={CHAT_RANKS.map((rank) => [rank, RANK_TEXTS[rank]])}
            onChange={(allowed) => change({ allowed })}
          />
          <Select
            label="Cooldown"
            value={chat.cooldownSeconds}
            options={durations(0, 10, 30, 60, 120, 300, 600)}
            onChange={(cooldownSeconds) => change({ cooldownSeconds })}
          />
        </div>
      </Section>
      <Section title="Chat vote">
        <p className="hint">
          Two cards are drawn, and everyone votes once with 1 or 2. The winner stays; the other returns to the pool.
        </p>
        <div className="row" style={{ alignItems: 'end' }}>
          <Select
            label="Voting time"
            value={chat.voteSeconds}
            options={durations(10, 15, 30, 60, 120)}
            onChange={(voteSeconds) => change({ voteSeconds })}
          />
          <button type="button" className="button" disabled={voteBlocker !== null} onClick={startVote}>
            Start a vote
          </button>
        </div>
        {voteBlocker && <p className="hint">{voteBlocker.reason}</p>}
      </Section>
    </Dialog>
  );
}
