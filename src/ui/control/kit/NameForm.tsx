import { useState, type FormEvent, type ReactElement } from 'react';
import { t } from '../../../io/messages/t.ts';
import { Input } from './fields.tsx';

interface NameFormProps {
  label: string;
  name: string;
  submitLabel: string;
  onChange(name: string): void;
  onSubmit(): void;
  onCancel(): void;
}

/** Asks for one name, in place of the buttons that opened it. */
export function NameForm({ label, name, submitLabel, onChange, onSubmit, onCancel }: NameFormProps): ReactElement {
  const [suggested] = useState(name);
  function submit(event: FormEvent): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form className="row ends" data-unsaved={name !== suggested} onSubmit={submit}>
      <Input label={label} autoFocus value={name} onFocus={({ target }) => target.select()} onChange={onChange} />
      <button type="submit" className="button gold">
        {submitLabel}
      </button>
      <button type="button" className="button" onClick={onCancel}>
        {t('common.cancel')}
      </button>
    </form>
  );
}
