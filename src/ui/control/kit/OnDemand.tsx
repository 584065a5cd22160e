import { useSetAtom } from 'jotai';
import { Suspense, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { t } from '../../../io/messages/t.ts';
import { noticeAtom } from './notice.ts';

/** Holds any part that loads later. If it fails, as when the server or its script has gone, the page goes on. */
export function OnDemand({ onFail, children }: { onFail(): void; children: ReactNode }): ReactElement {
  const setNotice = useSetAtom(noticeAtom);
  function giveUp(): void {
    onFail();
    setNotice({ text: t('notice.dialogFailed'), offersReload: true });
  }
  return (
    <ErrorBoundary fallback={null} onError={giveUp}>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}
