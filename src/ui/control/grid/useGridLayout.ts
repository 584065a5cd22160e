import { useEffect, useState, type RefObject } from 'react';
import { useSize } from '../../common/useSize.ts';

const TILE_WIDTH = { least: 108, most: 156, share: 0.115 };
/** Under a tile's square picture. Tile.module.css has the same figure. */
const CAPTION_PX = 58;
const SPARE_PX = 80;

export interface GridLayout {
  columns: number;
  tileWidth: number;
  tileHeight: number;
  /** The places on or near the screen: from `first` up to but not including `end`. */
  first: number;
  end: number;
}

/** Where tiles go. They are placed by hand, because moving one then costs the browser no layout. */
export function useGridLayout(list: RefObject<HTMLElement | null>): GridLayout {
  const { width } = useSize(list);
  const columns = Math.max(
    1,
    Math.floor(width / Math.min(TILE_WIDTH.most, Math.max(TILE_WIDTH.least, width * TILE_WIDTH.share))),
  );
  const tileWidth = Math.floor(width / columns);
  const tileHeight = tileWidth + CAPTION_PX;
  const [firstRow, setFirstRow] = useState(0);
  const [endRow, setEndRow] = useState(0);

  useEffect(() => {
    const listening = new AbortController();
    function look(): void {
      const top = list.current?.getBoundingClientRect().top ?? 0;
      setFirstRow(Math.max(0, Math.floor((-top - SPARE_PX) / tileHeight)));
      setEndRow(Math.max(0, Math.ceil((innerHeight + SPARE_PX - top) / tileHeight)));
    }
    look();
    for (const event of ['scroll', 'resize']) addEventListener(event, look, listening);
    return () => listening.abort();
  }, [list, tileHeight]);

  return {
    columns,
    tileWidth,
    tileHeight,
    first: firstRow * columns,
    end: endRow * columns,
  };
}
