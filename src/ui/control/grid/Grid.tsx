import { useAtomValue } from 'jotai';
import { useRef, useState, type FocusEvent, type KeyboardEvent, type ReactElement } from 'react';
import { deselectedNamesAtom } from '../../../core/pool/choices.ts';
import { filtersAtom, viewAtom, type View } from '../../../core/pool/filters.ts';
import { gridAtom, matchesAtom, oddsAtom } from '../../../core/pool/pool.ts';
import { finishedAtom } from '../../../core/stream/challenge.ts';
import { busyBlockerAtom, canPinAtom } from '../../../core/table/guards.ts';
import { pinsAtom } from '../../../core/table/stage.ts';
import { togglePinAtom } from '../../../core/table/tableCommands.ts';
import { useGrowingList } from '../kit/useGrowingList.tsx';
import { useSend } from '../page.ts';
import { characterIdAt, Tile } from './Tile.tsx';
import styles from './Grid.module.css';

/** More than the full game, so that only far larger rosters are cut into pages. */
const PAGE_SIZE = 400;
const EMPTY_TEXTS: Record<View, string> = {
  all: 'This roster is empty. Add to it under “Rosters and characters” in the menu.',
  selected: 'No character is selected.',
  deselected: 'No character is deselected.',
};

function stepFor(key: string, list: HTMLElement): number | undefined {
  const columns = getComputedStyle(list).gridTemplateColumns.split(' ').length;
  return { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns, Home: -Infinity, End: Infinity }[key];
}

export function Grid(): ReactElement {
  const send = useSend();
  const list = useRef<HTMLUListElement>(null);
  const view = useAtomValue(viewAtom);
  const { shown, more } = useGrowingList(useAtomValue(gridAtom), PAGE_SIZE, useAtomValue(filtersAtom));
  const matches = useAtomValue(matchesAtom);
  const deselected = useAtomValue(deselectedNamesAtom);
  const finished = useAtomValue(finishedAtom);
  const odds = useAtomValue(oddsAtom);
  const pins = useAtomValue(pinsAtom);
  const canPin = useAtomValue(canPinAtom);
  const canUnpin = useAtomValue(busyBlockerAtom) === null;
  const [focusedId, setFocusedId] = useState<string>();
  const tabStopId = shown.some(({ id }) => id === focusedId) ? focusedId : shown[0]?.id;

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const id = characterIdAt(event.target);
    if (!id || event.ctrlKey || event.metaKey || event.altKey) return;
    const index = shown.findIndex((character) => character.id === id);
    const focus = (place: number): void =>
      list.current?.children[Math.max(0, Math.min(shown.length - 1, place))]?.querySelector('button')?.focus();
    const step = stepFor(event.key, event.currentTarget);
    if (event.key.toLowerCase() === 'p' && (pins.includes(id) || !deselected.has(shown[index]?.name ?? '')))
      send(togglePinAtom, id);
    // In these views a toggled card leaves the grid, and must not take the focus with it.
    if (view !== 'all' && (event.key === 'Enter' || event.key === ' '))
      addEventListener('keyup', () => setTimeout(focus, 0, index), { once: true });
    if (step === undefined) return;
    event.preventDefault();
    focus(index + step);
  }

  return (
    <section className={styles.area}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It hears the keys of the buttons in it. */}
      <ul
        ref={list}
        className={styles.grid}
        aria-label="Characters"
        aria-describedby="grid-keys"
        onKeyDown={onKeyDown}
        onFocus={({ target }: FocusEvent) => setFocusedId(characterIdAt(target))}
      >
        {shown.map((character) => {
          const isPinned = pins.includes(character.id);
          return (
            <Tile
              key={character.id}
              character={character}
              isSelected={!deselected.has(character.name)}
              isMatch={matches.has(character)}
              isPinned={isPinned}
              isPinEnabled={isPinned ? canUnpin : canPin}
              isTabStop={character.id === tabStopId}
              finish={finished.get(character.id)}
              chance={odds?.get(character.id)}
            />
          );
        })}
      </ul>
      {more}
      {shown.length === 0 && <p className={styles.empty}>{EMPTY_TEXTS[view]}</p>}
      <p id="grid-keys" className={styles.keys}>
        Arrow keys move · Enter selects or deselects · P pins
      </p>
    </section>
  );
}
