import { useAtomValue } from 'jotai';
import { useState, type FormEvent, type ReactElement } from 'react';
import { chatSlice, type ChatSettings } from '../../../core/play/chat/settings.ts';
import type { ChatSource } from '../../../core/play/chat/source.ts';
import { hostStatusAtom } from '../../../core/sync/replica.ts';
import { pagePassword, setPagePassword } from '../../../io/chat/pagePassword.ts';
import { t } from '../../../io/messages/t.ts';
import { FIREBASE } from '../../../io/transport/settings.ts';
import { RichText } from '../../common/RichText.tsx';
import { Checkbox } from '../kit/Checkbox.tsx';
import { Section } from '../kit/Dialog.tsx';
import { Input } from '../kit/fields.tsx';
import { useTyped } from '../kit/useTyped.ts';
import { LoginForm } from '../program/LoginForm.tsx';
import { useProgram } from '../program/useProgram.ts';
import { sourceStatesAtom, stateText } from './chatState.ts';
import type { PartProps } from './partProps.ts';
import styles from './Chat.module.css';

const BOT_NAME = 'Streamer.bot';

function State({ source }: { source: ChatSource }): ReactElement {
  const { state = 'off' } = useAtomValue(sourceStatesAtom).find((known) => known.source === source) ?? {};
  return (
    <p role="status" className={`grow ${styles.state}`} data-state={state}>
      {stateText({ source, state })}
    </p>
  );
}

/** A hosted site has no program to keep it. */
function PagePassword(): ReactElement {
  const [password, setPassword] = useState(pagePassword);
  const typing = useTyped(password, (typed) => {
    setPagePassword(typed);
    setPassword(typed);
  });
  return (
    <div className="row">
      <Input
        label={t('login.password', { service: BOT_NAME })}
        type="password"
        placeholder={t('login.ifAny')}
        {...typing}
      />
    </div>
  );
}

function Answers({ change }: { change(settings: Partial<ChatSettings>): unknown }): ReactElement {
  const { repliesInChat, showsAnswers } = useAtomValue(chatSlice.atom);
  const { replies = 'no-bot' } = useAtomValue(hostStatusAtom) ?? {};
  return (
    <Section title={t('chat.answers.title')}>
      <p className="hint">{t('chat.answers.hint')}</p>
      <Checkbox checked={repliesInChat} onChange={(checked) => change({ repliesInChat: checked })}>
        {t('chat.answers.inChat')}
      </Checkbox>
      {repliesInChat && (
        <p role="status" className={styles.state} data-state={replies === 'ready' ? 'connected' : 'not-found'}>
          {t(`chat.replies.${replies}`)}
        </p>
      )}
      <Checkbox checked={showsAnswers} onChange={(checked) => change({ showsAnswers: checked })}>
        {t('chat.answers.onStream')}
      </Checkbox>
    </Section>
  );
}

export function Sources({ send }: PartProps): ReactElement {
  const chat = useAtomValue(chatSlice.atom);
  const program = useProgram();
  const [channel, setChannel] = useState(chat.channel);
  const change = (settings: Partial<ChatSettings>): boolean => send({ type: 'set-chat', settings });

  function toggleTwitch(event: FormEvent): void {
    event.preventDefault();
    change(chat.isOn ? { isOn: false } : { isOn: true, channel });
  }
  return (
    <>
      <Section title={t('platform.twitch')}>
        <p className="hint">{t('chat.hint')}</p>
        <form className="row ends" data-unsaved={!chat.isOn && channel !== chat.channel} onSubmit={toggleTwitch}>
          <Input
            label={t('chat.channel')}
            placeholder={t('chat.channelExample')}
            readOnly={chat.isOn}
            value={chat.isOn ? chat.channel : channel}
            onChange={setChannel}
          />
          <button type="submit" className={chat.isOn ? 'button' : 'button gold'}>
            {t(chat.isOn ? 'chat.disconnect' : 'chat.connect')}
          </button>
        </form>
        <State source="twitch" />
        <Checkbox checked={chat.allowsPartners} onChange={(allowsPartners) => change({ allowsPartners })}>
          {t('chat.allowsPartners')}
        </Checkbox>
      </Section>
      <Section title={t('chat.bot.title')}>
        <p className="hint">
          <RichText id="chat.bot.hint" /> {!program && t(FIREBASE ? 'chat.bot.hosted' : 'chat.bot.elsewhere')}
        </p>
        {program && (
          <LoginForm
            service={BOT_NAME}
            known={program.streamerBot}
            label={t(chat.hasStreamerBot ? 'chat.bot.reconnect' : 'chat.bot.connect')}
            onSubmit={(login) =>
              program.ask({ type: 'set-streamer-bot', ...login }).then(() => change({ hasStreamerBot: true }))
            }
          />
        )}
        {FIREBASE && <PagePassword />}
        <div className="row">
          <State source="streamerBot" />
          {(chat.hasStreamerBot || !program) && (
            <button type="button" className="button" onClick={() => change({ hasStreamerBot: !chat.hasStreamerBot })}>
              {t(chat.hasStreamerBot ? 'chat.bot.disconnect' : 'chat.bot.connect')}
            </button>
          )}
        </div>
      </Section>
      <Answers change={change} />
    </>
  );
}
