import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useLayoutEffect, useState, type RefObject } from 'react';

/** Only while the page scrolls, as each row makes a keystroke in the search slower. */
const SPARE_ROWS = 2;

/** The rows on or near the screen as the page scrolls: from `first` up to but not including `end`. */
export function useNearRows(
  list: RefObject<HTMLElement | null>,
  count: number,
  rowPx: number,
): { first: number; end: number } {
  const [topPx, setTopPx] = useState(0);
  useLayoutEffect(() => {
    // Whatever moves the grid changes the height of the page.
    const observer = new ResizeObserver(() => setTopPx(scrollY + (list.current?.getBoundingClientRect().top ?? 0)));
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [list]);
  // Until they are measured, rows have no height, and all of them would be on screen.
  const virtualizer = useWindowVirtualizer({
    count: rowPx > 0 ? count : 0,
    estimateSize: () => rowPx,
    scrollMargin: topPx,
    overscan: 0,
  });
  useEffect(() => virtualizer.measure(), [rowPx, virtualizer]);
  const rows = virtualizer.getVirtualItems();
  const [first, last] = [rows[0]?.index ?? 0, rows.at(-1)?.index ?? 0];
  const spare = virtualizer.isScrolling ? SPARE_ROWS : 0;
  return { first: first - spare, end: last + 1 + spare };
}
