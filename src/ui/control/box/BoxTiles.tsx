import { useSetAtom } from 'jotai';
import { useEffect, useRef, useState, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import type { Character } from '../../../core/roster/character.ts';
import { t } from '../../../io/messages/t.ts';
import { cssVariables } from '../../common/cssVariables.ts';
import { useSize } from '../../common/useSize.ts';
import { characterIdAt } from '../grid/Tile.tsx';
import { LongList } from '../kit/LongList.tsx';
import { placeAfterKey } from '../kit/placeAfterKey.ts';
import { collectionAtom } from '../openDialog.ts';
import { rowsOf, type Group, type Stretch } from './boxRows.ts';
import { BoxTile } from './BoxTile.tsx';
import styles from './Box.module.css';

const TILE_PX = 104;
const ROW_PX = 157;

interface BoxTilesProps {
  groups: readonly Group[];
  members: ReadonlySet<string>;
  isFixed: boolean;
  /** The character that Enter in the search field would tick. */
  next: Character | undefined;
  onTick(characters: readonly Character[], isMember: boolean): void;
}

/** A click ticks one tile, with Shift all since the last click, and on a heading its whole group. */
export function BoxTiles({ groups, members, isFixed, next, onTick }: BoxTilesProps): ReactElement {
  const change = useSetAtom(collectionAtom);
  const area = useRef<HTMLDivElement>(null);
  const columns = Math.max(2, Math.floor(useSize(area).width / TILE_PX));
  const tiles = groups.flatMap(({ characters }) => characters);
  const placeOf = (id: string | undefined): number => tiles.findIndex((character) => character.id === id);
  const [lastTickedId, setLastTickedId] = useState<string>();
  /** Where the arrow keys have led. */
  const [reached, setReached] = useState<{ id: string | undefined }>();
  const tabStop = tiles[Math.max(0, placeOf(reached?.id))];
  const followed = next ? tiles.indexOf(next) : placeOf(reached?.id);

  // A tile that was far away is in the document only once the list has scrolled to it.
  useEffect(() => {
    const element = area.current;
    if (!reached || !element) return undefined;
    const observer = new MutationObserver(focus);
    function focus(): void {
      const tile = element?.querySelector<HTMLElement>('[role=checkbox][tabindex="0"]');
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
      tiles.slice(Math.min(...ends), Math.max(...ends) + 1),
      isRange ? members.has(lastTickedId ?? id) : !members.has(id),
    );
    setLastTickedId(id);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const place = placeOf(characterIdAt(event.target));
    const to = placeAfterKey(event.key, place, tiles.length, columns);
    if (place < 0 || to === undefined) return;
    event.preventDefault();
    setReached({ id: tiles[to]?.id });
  }

  function stretchOf({ group: { label, characters: all }, characters, first }: Stretch): ReactElement {
    const count = all.filter(({ id }) => members.has(id)).length;
    const isWhole = count === all.length;
    return (
      <div key={first} className={styles.stretch} style={cssVariables({ span: characters.length })}>
        <button
          type="button"
          className={styles.heading}
          tabIndex={-1}
          title={t(isWhole ? 'box.untickGroup' : 'box.tickGroup', { label })}
          data-whole={isWhole}
          onClick={() => onTick(all, !isWhole)}
        >
          <span>{label}</span> {all.length > 1 && t('box.groupCount', { count, total: all.length })}
        </button>
        {characters.map((character) => (
          <BoxTile
            key={character.id}
            character={character}
            isTicked={members.has(character.id)}
            isFixed={isFixed}
            isTabStop={character === tabStop}
            isNext={character === next}
          />
        ))}
      </div>
    );
  }

  return (
    <div
      ref={area}
      role="presentation"
      className={styles.area}
      style={cssVariables({ columns })}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <LongList
        key={groups[0]?.label}
        label={t('box.list')}
        className={styles.rows}
        items={rowsOf(groups, columns)}
        rowPx={ROW_PX}
        spareRows={2}
        current={Math.floor(followed / columns)}
      >
        {(row) => row.map(stretchOf)}
      </LongList>
    </div>
  );
}
