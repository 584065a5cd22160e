import { atom, useAtomValue } from 'jotai';
import { shownDraftAtom } from '../../../core/formats/lobby/draft/shown.ts';
import { verdictAtom } from '../../../core/formats/open.ts';
import { showAtom } from '../../../core/play/run.ts';
import { styleSlice } from '../../../core/session/styleSlice.ts';
import { hostStatusAtom, pendingAtom } from '../../../core/sync/replica.ts';
import { useSound } from '../../common/useSound.ts';
import { usePage } from '../page.ts';

/** Of several windows, the one that was used last sounds a draw, whoever asked for it. */
const soundingStyleAtom = atom((get) => {
  const style = get(styleSlice.atom);
  const isLead = get(pendingAtom).length > 0 || (get(hostStatusAtom)?.isLead ?? true);
  return style.sound === 'page' && isLead ? style : null;
});

export function useDrawSound(): void {
  const [show, verdict, draft] = [useAtomValue(showAtom), useAtomValue(verdictAtom), useAtomValue(shownDraftAtom)];
  useSound({ show, verdict, draft }, usePage().client.clock, useAtomValue(soundingStyleAtom));
}
