import { atom, useAtomValue } from 'jotai';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { Refusal } from '../../../core/refusal.ts';
import type { ActionName } from '../../../core/session/actions.ts';
import { callOf, refusalOfCall, type Call } from '../../../core/session/calls.ts';
import { explain } from '../../../io/messages/t.ts';
import { usePage } from '../page.ts';

type ButtonCall = Pick<Call, 'action' | 'playerId' | 'card' | 'name' | 'text'>;

/** Why an action cannot be taken now. */
export function useRefusal(given: ActionName | ButtonCall): Refusal | null {
  const { action, playerId, card, name, text } = callOf(given);
  return useAtomValue(
    useMemo(
      () => atom((get) => refusalOfCall(get, { action, playerId, card, name, text })),
      [action, playerId, card, name, text],
    ),
  );
}

interface ActionButtonProps extends ButtonCall {
  /** Shown on hover while the button works. While it does not, the reason is. */
  hint?: string;
  /** The name of a button that shows only an icon. */
  label?: string;
  className?: string | undefined;
  children?: ReactNode;
}

export function ActionButton({ label, hint = label, className, children, ...call }: ActionButtonProps): ReactElement {
  const { perform } = usePage();
  const refusal = useRefusal(call);
  return (
    <button
      type="button"
      className={`button ${className ?? ''}`}
      disabled={refusal !== null}
      aria-label={label}
      title={refusal ? explain(refusal) : hint}
      onClick={() => perform(call)}
    >
      {children}
    </button>
  );
}
