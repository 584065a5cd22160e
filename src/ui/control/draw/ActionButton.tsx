import { useAtomValue, type Atom } from 'jotai';
import type { ReactElement, ReactNode } from 'react';
import { performAtom, type Action } from '../../../core/stream/actions.ts';
import type { Blocker } from '../../../core/table/guards.ts';
import { useSend } from '../page.ts';

interface ActionButtonProps {
  action: Action;
  blockerAtom: Atom<Blocker | null>;
  /** Shown on hover while the button works. While it does not, the reason is. */
  hint: string;
  children: ReactNode;
}

export function ActionButton({ action, blockerAtom, hint, children }: ActionButtonProps): ReactElement {
  const send = useSend();
  const blocker = useAtomValue(blockerAtom);
  return (
    <button
      type="button"
      className="button"
      disabled={blocker !== null}
      title={blocker?.reason ?? hint}
      onClick={() => send(performAtom, action)}
    >
      {children}
    </button>
  );
}
