import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { namesFor } from '../../../core/session/languages.ts';
import type { Style } from '../../../core/session/style.ts';
import { styleSlice } from '../../../core/session/styleSlice.ts';
import { useTranslator } from '../../common/translator.ts';
import { usePrefersCalm } from '../kit/usePrefersCalm.ts';

/** The overlay's style, in the page's language. It is calm if either of them asks for that. */
export function usePageLook(): Style {
  const [style, prefersCalm] = [useAtomValue(styleSlice.atom), usePrefersCalm()];
  const { language } = useTranslator();
  return useMemo(
    () => ({ ...style, language, names: namesFor(language), reducedMotion: style.reducedMotion || prefersCalm }),
    [style, language, prefersCalm],
  );
}
