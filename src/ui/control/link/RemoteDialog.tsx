import { useAtomValue } from 'jotai';
import { useEffect, useState, type ReactElement } from 'react';
import { REMOTE_ACTIONS, type RemoteAction } from '../../../core/record/remote.ts';
import { remoteSecretSlice, resetRemoteSecretAtom } from '../../../core/stream/link.ts';
import { remoteUrl } from '../../../io/transport/configured.ts';
import { ConfirmButton } from '../kit/ConfirmButton.tsx';
import { CopyButton } from '../kit/CopyButton.tsx';
import { Dialog, Section } from '../kit/Dialog.tsx';
import { Input, Select } from '../kit/fields.tsx';
import { useSend } from '../page.ts';
import { linksAtom } from './links.ts';
import styles from './RemoteDialog.module.css';

const bodyOf = (action: RemoteAction): string => JSON.stringify({ action, at: { '.sv': 'timestamp' } });

/** Double quotes with escapes are what both a Unix shell and Windows' Command Prompt read. */
const commandOf = (action: RemoteAction, url: string): string =>
  `curl -X PUT -d ${JSON.stringify(bodyOf(action))} "${url}"`;

export default function RemoteDialog(): ReactElement {
  const send = useSend();
  const secret = useAtomValue(remoteSecretSlice.atom);
  const { site } = useAtomValue(linksAtom);
  const [action, setAction] = useState<RemoteAction>('randomize');
  const url = secret && remoteUrl(secret, site);
  useEffect(() => {
    if (!secret) send(resetRemoteSecretAtom);
  }, [secret, send]);

  return (
    <Dialog title="Remote control">
      <p className="hint">
        For a Stream Deck or a bot. This page or its dock must be open, but may be hidden. Keep the URL off stream:
        whoever has it can draw.
      </p>
      <Input label="Remote control URL" type="password" readOnly value={url} />
      <div className="row">
        <CopyButton key={url} label="Copy the URL" text={() => url} isSecret />
        <ConfirmButton
          label="Reset the secret"
          question="Yes, stop the old URL"
          onConfirm={() => send(resetRemoteSecretAtom)}
        />
      </div>
      <Section title="Send a command">
        <Select
          label="Action"
          value={action}
          options={REMOTE_ACTIONS.map((name) => [name, name])}
          onChange={setAction}
        />
        <p className="hint">In a Stream Deck web request, use the method PUT, the URL above and this body:</p>
        <code className={styles.code}>{bodyOf(action)}</code>
        <p className="hint">In a terminal or Command Prompt (the copy has the real URL):</p>
        <code className={styles.code}>{commandOf(action, '••••••••')}</code>
        <div className="row">
          <CopyButton label="Copy the body" text={() => bodyOf(action)} />
          <CopyButton key={url} label="Copy the command" text={() => commandOf(action, url)} isSecret />
        </div>
      </Section>
    </Dialog>
  );
}
