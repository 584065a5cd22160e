import { useAtomValue } from 'jotai';
import { useState, type ReactElement } from 'react';
import { filterMatcher, NO_FILTERS } from '../../../core/pool/filters.ts';
import { rarityLabel } from '../../../core/roster/character.ts';
import { catalogAtom, isBuiltIn, type Roster } from '../../../core/roster/library.ts';
import { setMembershipAtom } from '../../../core/roster/rosterCommands.ts';
import { Portrait } from '../../common/Portrait.tsx';
import { RarityChips, TraitChips } from '../filters/Chips.tsx';
import { useGrowingList } from '../kit/useGrowingList.tsx';
import { WIDE_SCREEN } from '../menu/Menu.tsx';
import { useSend } from '../page.ts';
import rows from '../kit/rows.module.css';

interface MemberPickerProps {
  roster: Roster;
  attempt(work: () => void): void;
  onEdit(id: string): void;
}

/** Every known character, to tick into the roster or out of it. Shift ticks a range. */
export function MemberPicker({ roster, attempt, onEdit }: MemberPickerProps): ReactElement {
  const send = useSend();
  const [filters, setFilters] = useState(NO_FILTERS);
  const [lastTicked, setLastTicked] = useState<string>();
  const isFixed = isBuiltIn(roster.id);
  const members = new Set(roster.members);
  const matches = [...useAtomValue(catalogAtom).values()].filter(filterMatcher(filters));
  const ids = matches.map(({ id }) => id);
  const { shown, more } = useGrowingList(matches, 60, filters);
  const setMembership = (given: string[], isMember: boolean): void =>
    attempt(() => send(setMembershipAtom, roster.id, given, isMember));

  function tick(id: string, isMember: boolean, { shiftKey }: { shiftKey?: boolean }): void {
    const ends = [ids.indexOf(id), shiftKey ? ids.indexOf(lastTicked ?? id) : -1].filter((place) => place >= 0);
    setMembership(ids.slice(Math.min(...ends), Math.max(...ends) + 1), isMember);
    setLastTicked(id);
  }

  return (
    <>
      {isFixed && (
        <p className="hint">
          {roster.name} is fixed. Make a new roster, or duplicate this one, to tick the characters that you own.
        </p>
      )}
      <details open={matchMedia(WIDE_SCREEN).matches}>
        <summary className={rows.summary}>Filter by color, class and rarity</summary>
        <div className="row">
          <TraitChips filters={filters} onChange={setFilters} />
          <RarityChips filters={filters} onChange={setFilters} />
        </div>
      </details>
      <div className="row">
        <input
          className="field grow"
          aria-label="Find by name"
          placeholder="Find by name"
          value={filters.search}
          onChange={({ target }) => setFilters({ ...filters, search: target.value })}
        />
        <button type="button" className="button" disabled={isFixed} onClick={() => setMembership(ids, true)}>
          Tick all {ids.length}
        </button>
        <button type="button" className="button" disabled={isFixed} onClick={() => setMembership(ids, false)}>
          Untick all {ids.length}
        </button>
      </div>
      <ul className={rows.rows} aria-label="Known characters">
        {shown.map((character) => (
          <li key={character.id}>
            <label className="check">
              <input
                type="checkbox"
                aria-label={character.name}
                disabled={isFixed}
                checked={members.has(character.id)}
                onChange={({ target, nativeEvent }) => tick(character.id, target.checked, nativeEvent as MouseEvent)}
              />
              <Portrait card={character} className={rows.thumbnail} />
              <span className={rows.text}>
                <b>{character.name}</b>
                <span className="hint">
                  {character.color} {character.class} · {rarityLabel(character.rarity)}
                  {character.weight !== 1 && ` · weight ${character.weight}`}
                </span>
              </span>
            </label>
            <button
              type="button"
              className="button"
              aria-label={`Edit ${character.name}`}
              onClick={() => onEdit(character.id)}
            >
              Edit
            </button>
          </li>
        ))}
      </ul>
      {more}
      {matches.length === 0 && <p>No character matches. If it is new to the game, add it with “New character”.</p>}
    </>
  );
}
