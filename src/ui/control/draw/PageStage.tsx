import { useAtomValue } from 'jotai';
import { useMemo, type ComponentProps, type ReactElement } from 'react';
import { isRunningAtom } from '../../../core/play/run.ts';
import { namesFor } from '../../../core/session/languages.ts';
import { styleSlice } from '../../../core/session/styleSlice.ts';
import { useTranslator } from '../../common/translator.ts';
import { Stage } from '../../stage/Stage.tsx';
import { usePrefersCalm } from '../kit/usePrefersCalm.ts';
import { usePage } from '../page.ts';

/** The page's own stage. It has the overlay's style, in the page's language, and is calm if either of them asks for that. */
export function PageStage(props: Omit<ComponentProps<typeof Stage>, 'clock' | 'look' | 'isSettling'>): ReactElement {
  const { clock } = usePage().client;
  const [style, prefersCalm] = [useAtomValue(styleSlice.atom), usePrefersCalm()];
  const { language } = useTranslator();
  const look = useMemo(
    () => ({ ...style, language, names: namesFor(language), reducedMotion: style.reducedMotion || prefersCalm }),
    [style, language, prefersCalm],
  );
  return <Stage {...props} clock={clock} look={look} isSettling={useAtomValue(isRunningAtom)} />;
}
