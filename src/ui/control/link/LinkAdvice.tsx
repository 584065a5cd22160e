import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { linkStatusAtom, type LinkStatus } from '../../../io/client/status.ts';
import { explain, t } from '../../../io/messages/t.ts';
import { FIREBASE } from '../../../io/transport/settings.ts';

function adviceFor(status: LinkStatus): string | null {
  if (status === 'offline') return t(FIREBASE ? 'link.offlineAdvice' : 'link.programOfflineAdvice');
  if (status === 'no-relay') return explain({ code: status });
  if (typeof status === 'string') return null;
  return status.code === 'wrong-key' ? t('link.wrongKeyAdvice') : explain(status);
}

/** What to do about a link that does not work. */
export function LinkAdvice(): ReactNode {
  const advice = adviceFor(useAtomValue(linkStatusAtom));
  return advice && <p className="hint">{advice}</p>;
}
