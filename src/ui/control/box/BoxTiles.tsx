import { useSetAtom } from 'jotai';
import { useEffect, useRef, useState, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import type { Character } from '../../../core/roster/character.ts';
import { t } from '../../../io/messages/t.ts';
import { cssVariables } from '../../common/cssVariables.ts';
import { TileName } from '../../common/TileName.tsx';
import { useSize } from '../../common/useSize.ts';
import { characterIdAt } from '../grid/Tile.tsx';
import { LongList } from '../kit/LongList.tsx';
import { placeAfterKey } from '../kit/placeAfterKey.ts';
import { collectionAtom } from '../openDialog.ts';
import { isGroup, type Cell } from './boxCells.ts';
import { BoxTile } from './BoxTile.tsx';
import { GroupButton, type OnTick } from './GroupButton.tsx';
import { useDragAcross } from './useDragAcross.ts';
import styles from './BoxTiles.module.css';

/** With the gap. A phone has the small ones, so that the whole game is a dozen screens, but not for a search's few matches. */
const SIZES = { small: { widthPx: 68, heightPx: 84 }, large: { widthPx: 104, heightPx: 128 } };
const PHONE = '(max-width: 560px), (max-height: 480px)';

interface BoxTilesProps {
  cells: readonly Cell[];
  members: ReadonlySet<string>;
  isFixed: boolean;
  /** The character that Enter in the search field would tick, while there is a search. */
  next: Character | undefined;
  onTick: OnTick;
}

const keyOf = (cell: Cell | undefined): string | undefined => cell && (isGroup(cell) ? ` ${cell.label}` : cell.id);
const isCharacter = (cell: Cell): cell is Character => !isGroup(cell);

/** A click ticks one tile, with Shift all since the last click, and on a heading its whole group. A drag ticks all that it crosses. */
export function BoxTiles({ cells, members, isFixed, next, onTick }: BoxTilesProps): ReactElement {
  const change = useSetAtom(collectionAtom);
  const area = useRef<HTMLDivElement>(null);
  const { width } = useSize(area);
  const size = matchMedia(PHONE).matches && !next ? 'small' : 'large';
  const { widthPx, heightPx } = SIZES[size];
  const columns = Math.max(2, Math.floor(width / widthPx));
  const placeOf = (key: string | undefined): number => cells.findIndex((cell) => keyOf(cell) === key);
  const [lastTickedId, setLastTickedId] = useState<string>();
  /** Where the arrow keys have led. */
  const [reached, setReached] = useState<{ key: string | undefined }>();
  const tabStop = cells[Math.max(0, placeOf(reached?.key))];
  const followed = next ? cells.indexOf(next) : placeOf(reached?.key);

  const isTickedByDrag = ([first = '']: readonly string[]): boolean => !members.has(first);
  const { crossed, handlers } = useDragAcross((ids) =>
    onTick(
      cells.filter(isCharacter).filter(({ id }) => ids.includes(id)),
      isTickedByDrag(ids),
    ),
  );

  // A tile that was far away is in the document only once the list has scrolled to it.
  useEffect(() => {
    const element = area.current;
    if (!reached || !element) return undefined;
    const observer = new MutationObserver(focus);
    function focus(): void {
      const tile = element?.querySelector<HTMLElement>('button[tabindex="0"]');
      tile?.focus();
      if (tile) observer.disconnect();
    }
    observer.observe(element, { childList: true, subtree: true });
    focus();
    return () => observer.disconnect();
  }, [reached]);

  function onClick({ target, shiftKey }: MouseEvent): void {
    const id = characterIdAt(target);
    if (!id || !(target instanceof Element)) return;
    if (target.closest(`.${styles.edit}`)) return change({ editing: { id } });
    const ends = [placeOf(id), shiftKey ? placeOf(lastTickedId) : -1].filter((place) => place >= 0);
    const isRange = ends.length > 1;
    onTick(
      cells.slice(Math.min(...ends), Math.max(...ends) + 1).filter(isCharacter),
      isRange ? members.has(lastTickedId ?? id) : !members.has(id),
    );
    setLastTickedId(id);
  }

  function onKeyDown(event: KeyboardEvent, place: number): void {
    const to = placeAfterKey(event.key, place, cells.length, columns);
    if (to === undefined) return;
    event.preventDefault();
    setReached({ key: keyOf(cells[to]) });
  }

  const cellOf = (cell: Cell, place: number): ReactElement => (
    <div key={keyOf(cell)} role="presentation" className={styles.cell} onKeyDown={(event) => onKeyDown(event, place)}>
      {isGroup(cell) ? (
        <GroupButton
          group={cell}
          members={members}
          className={styles.heading}
          tabIndex={cell === tabStop ? 0 : -1}
          onTick={onTick}
        >
          <TileName title="" name={cell.label} />
        </GroupButton>
      ) : (
        <BoxTile
          character={cell}
          isTicked={!isFixed && crossed.includes(cell.id) ? isTickedByDrag(crossed) : members.has(cell.id)}
          isFixed={isFixed}
          isTabStop={cell === tabStop}
          isNext={cell === next}
        />
      )}
    </div>
  );

  return (
    <div
      ref={area}
      role="presentation"
      className={styles.area}
      data-size={size}
      style={cssVariables({ columns, 'row-height': `${heightPx}px` })}
      onClick={onClick}
      {...handlers}
    >
      <LongList
        key={`${size} ${keyOf(cells.find(isGroup))}`}
        label={t('box.list')}
        className={styles.rows}
        items={Array.from({ length: Math.ceil(cells.length / columns) }, (_, row) => row * columns)}
        rowPx={heightPx}
        spareRows={2}
        current={Math.floor(followed / columns)}
      >
        {(first) => cells.slice(first, first + columns).map((cell, column) => cellOf(cell, first + column))}
      </LongList>
    </div>
  );
}
