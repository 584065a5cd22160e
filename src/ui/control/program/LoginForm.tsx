import { useState, type FormEvent, type ReactElement } from 'react';
import { t } from '../../../io/messages/t.ts';
import type { ProgramStatus } from '../../../io/transport/relay/program.ts';
import { ErrorLine } from '../kit/ErrorLine.tsx';
import { Input } from '../kit/fields.tsx';
import { useAttempt } from '../kit/useAttempt.ts';

interface LoginFormProps {
  /** The other program's name. */
  service: string;
  known: ProgramStatus['streamerBot'];
  label: string;
  onSubmit(login: { address: string; password?: string }): Promise<unknown>;
}

/** Where another program listens, and its password. That goes to the local program, and is never shown again. */
export function LoginForm({ service, known, label, onSubmit }: LoginFormProps): ReactElement {
  const knownAddress = known.url.replace(/^ws:\/\/|\/$/g, '');
  const [typedAddress, setAddress] = useState<string | null>(null);
  const address = typedAddress ?? knownAddress;
  const [password, setPassword] = useState<string | null>(null);
  const [isWorking, setIsWorking] = useState(false);
  const [error, attempt] = useAttempt();

  function submit(event: FormEvent): void {
    event.preventDefault();
    setIsWorking(true);
    attempt(() =>
      onSubmit({ address, ...(password !== null && { password }) })
        .then(() => {
          setPassword(null);
          setAddress(null);
        })
        .finally(() => setIsWorking(false)),
    );
  }
  return (
    <>
      <form className="row ends" data-unsaved={Boolean(password) || address !== knownAddress} onSubmit={submit}>
        <Input
          label={t('login.password', { service })}
          type="password"
          placeholder={t(known.hasPassword && password === null ? 'login.saved' : 'login.ifAny')}
          value={password ?? ''}
          onChange={setPassword}
        />
        <Input label={t('login.address', { service })} value={address} onChange={setAddress} />
        <button type="submit" className="button gold" disabled={isWorking}>
          {label}
        </button>
      </form>
      <ErrorLine text={error} />
    </>
  );
}
