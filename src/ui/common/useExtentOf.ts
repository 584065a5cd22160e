import { useSyncExternalStore } from 'react';
import { extentOf, FONTS, type Extent } from '../../scene/faces/lettering.ts';

export type FontName = keyof typeof FONTS;
type Measure = (text: string, font?: FontName) => Extent;

/** Viewers' names keep coming, so what has been measured is forgotten now and then. */
const MOST_KEPT = 20_000;

function createMeasure(): Measure {
  const known = new Map<string, Extent>();
  return (text, font = 'condensed') => {
    if (known.size > MOST_KEPT) known.clear();
    const extent = known.get(font + text) ?? extentOf(text, FONTS[font]);
    known.set(font + text, extent);
    return extent;
  };
}

let measure = createMeasure();
const listeners = new Set<() => void>();

document.fonts.addEventListener('loadingdone', () => {
  measure = createMeasure();
  for (const listener of listeners) listener();
});

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Measures text in ems. The component renders again when a font arrives, as that changes every measure. */
export const useExtentOf = (): Measure => useSyncExternalStore(subscribe, () => measure);
