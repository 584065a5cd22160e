import { useAtomValue } from 'jotai';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { deselectedNamesAtom } from '../../../core/pool/choices.ts';
import { filtersAtom, viewAtom, type View } from '../../../core/pool/filters.ts';
import { gridAtom, matchesAtom, oddsAtom } from '../../../core/pool/pool.ts';
import type { Character } from '../../../core/roster/character.ts';
import { finishedAtom } from '../../../core/stream/challenge.ts';
import { pinsAtom } from '../../../core/table/stage.ts';
import { togglePinAtom } from '../../../core/table/tableCommands.ts';
import { useSend } from '../page.ts';
import { characterIdAt, Tile } from './Tile.tsx';
import { useGridLayout } from './useGridLayout.ts';
import { useSettled } from './useSettled.ts';
import styles from './Grid.module.css';
import tileStyles from './Tile.module.css';

const TYPING_PAUSE_MS = 400;
const EMPTY_TEXTS: Record<View, string> = {
  all: 'This roster is empty. Add to it under “Rosters and characters” in the menu.',
  selected: 'No character is selected.',
  deselected: 'No character is deselected.',
};

/** While the search is being typed, tiles move on screen only. The document's order follows at the first pause. */
function useDocumentOrder(cards: readonly Character[]): {
  order: readonly Character[];
  matches: ReadonlySet<Character>;
} {
  const { search } = useAtomValue(filtersAtom);
  const matches = useAtomValue(matchesAtom);
  const isTyping = useSettled(search, TYPING_PAUSE_MS) !== search;
  const [settled, setSettled] = useState({ order: cards, matches });
  if (!isTyping && settled.order !== cards) setSettled({ order: cards, matches });
  return settled;
}

export function Grid(): ReactElement {
  const send = useSend();
  const list = useRef<HTMLUListElement>(null);
  const view = useAtomValue(viewAtom);
  const cards = useAtomValue(gridAtom);
  const matches = useAtomValue(matchesAtom);
  const deselected = useAtomValue(deselectedNamesAtom);
  const finished = useAtomValue(finishedAtom);
  const odds = useAtomValue(oddsAtom);
  const pins = useAtomValue(pinsAtom);
  const settled = useDocumentOrder(cards);
  const { columns, tileWidth, tileHeight, first, end } = useGridLayout(list, cards.length);
  const [focusedId, setFocusedId] = useState<string>();
  const tabStop = Math.max(
    0,
    cards.findIndex(({ id }) => id === focusedId),
  );

  const places = new Map<Character, number>();
  cards.forEach((card, place) => (place === tabStop || (place >= first && place < end)) && places.set(card, place));
  const inDocument = new Set([...settled.order.filter((card) => places.has(card)), ...places.keys()]);

  function focus(card: Character | undefined): void {
    flushSync(() => setFocusedId(card?.id));
    list.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const card = cards[tabStop];
    if (!card || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toLowerCase() === 'p' && (pins.includes(card.id) || !deselected.has(card.name)))
      send(togglePinAtom, card.id);
    // In these views a toggled card leaves the grid, and must not take the focus with it.
    if (view !== 'all' && (event.key === 'Enter' || event.key === ' ')) {
      addEventListener('keyup', () => setTimeout(focus, 0, cards[tabStop + 1] ?? cards[tabStop - 1]), { once: true });
    }
    const step = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      Home: -Infinity,
      End: Infinity,
    }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    focus(cards[Math.max(0, Math.min(cards.length - 1, tabStop + step))]);
  }

  return (
    <section className={styles.area}>
      <ul
        ref={list}
        className={styles.grid}
        style={{ height: Math.ceil(cards.length / columns) * tileHeight }}
        aria-label="Characters"
        aria-describedby="grid-keys"
        onKeyDown={onKeyDown}
        onFocus={({ target }) => setFocusedId(characterIdAt(target))}
      >
        {tileWidth > 0 &&
          [...inDocument].map((character) => {
            const { id, name } = character;
            const place = places.get(character) ?? 0;
            const transform = `translate(${(place % columns) * tileWidth}px,${Math.floor(place / columns) * tileHeight}px)`;
            return (
              <li
                key={id}
                className={tileStyles.place}
                style={{ width: tileWidth, height: tileHeight, transform }}
                data-match={matches.has(character)}
              >
                <Tile
                  character={character}
                  isSelected={!deselected.has(name)}
                  isMatch={settled.matches.has(character)}
                  isPinned={pins.includes(id)}
                  isTabStop={place === tabStop}
                  finish={finished.get(id)}
                  chance={odds?.get(id)}
                />
              </li>
            );
          })}
      </ul>
      {cards.length === 0 && <p className={styles.empty}>{EMPTY_TEXTS[view]}</p>}
      <p id="grid-keys" className={styles.keys}>
        Arrow keys move · Enter selects or deselects · P pins
      </p>
    </section>
  );
}
