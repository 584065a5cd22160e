import { useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import { connectionAtom } from '../../../io/client/status.ts';
import { isOnThisMachine, siteUrl } from '../../../io/site.ts';
import { askProgram, type ProgramRequest, type ProgramStatus } from '../../../io/transport/relay/program.ts';
import { FIREBASE } from '../../../io/transport/settings.ts';

const ASK_EVERY_MS = 2000;

export interface Program extends ProgramStatus {
  ask(request: ProgramRequest): Promise<ProgramStatus>;
}

/** The local program's own settings, while they are in view. Null on any page but its own, and while it is away. */
export function useProgram(): Program | null {
  const isThere = useAtomValue(connectionAtom) !== null && isOnThisMachine && !FIREBASE;
  const [status, setStatus] = useState<ProgramStatus | null>(null);
  useEffect(() => {
    if (!isThere) return undefined;
    const look = (): void => void askProgram(siteUrl).then(setStatus, () => setStatus(null));
    const timer = setInterval(look, ASK_EVERY_MS);
    look();
    return () => clearInterval(timer);
  }, [isThere]);

  async function ask(request: ProgramRequest): Promise<ProgramStatus> {
    const answer = await askProgram(siteUrl, request);
    setStatus(answer);
    return answer;
  }
  return isThere && status ? { ...status, ask } : null;
}
